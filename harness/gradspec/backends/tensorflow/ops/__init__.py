"""TensorFlow's op templates, one module per family. They pass every option, to avoid any default.

A helper named `call_...` only arranges the arguments of TensorFlow's own function. One named
`assembled_...` puts together an op that TensorFlow lacks.
"""

from gradspec.codegen.templates import gathered, gathered_helpers

TEMPLATES = gathered(__name__, __path__)
HELPERS = gathered_helpers(__name__, __path__)
