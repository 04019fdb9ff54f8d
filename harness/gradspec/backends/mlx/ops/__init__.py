"""MLX's op templates, one module per family. They pass every option, to avoid any default.

Where MLX has an op only as a layer or as an assignment, the template calls a function named
`call_...`, whose source is in the module's `HELPERS`. Factorisations have no template, because MLX
has no derivative of any of them.
"""

from gradspec.codegen.templates import gathered, gathered_helpers

TEMPLATES = gathered(__name__, __path__)
HELPERS = gathered_helpers(__name__, __path__)
