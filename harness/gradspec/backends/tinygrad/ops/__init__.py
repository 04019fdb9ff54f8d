"""tinygrad's op templates, one module per family. They pass every option, to avoid any default.

Source that takes more than one expression is in a module's `HELPERS`: `call_...` calls tinygrad's
own op, and `assembled_...` builds an op that tinygrad lacks. An op is assembled only if that adds
no error. `log(1 + x)` is less accurate than `log1p`, and tinygrad would get the blame.
"""

from gradspec.codegen.templates import gathered, gathered_helpers

TEMPLATES = gathered(__name__, __path__)
HELPERS = gathered_helpers(__name__, __path__)
