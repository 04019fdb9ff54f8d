"""JAX's op templates, one module per family. They pass every option, to avoid any default.

If an op that JAX lacks takes more than one expression, its template calls a function named
`assembled_...`, whose source is in the module's `HELPERS`.
"""

from gradspec.codegen.templates import gathered, gathered_helpers

TEMPLATES = gathered(__name__, __path__)
HELPERS = gathered_helpers(__name__, __path__)
