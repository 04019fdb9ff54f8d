"""How tinygrad spells each op. Every option is passed, so that no default comes into play.

Source too long for one expression is among the `HELPERS` of its family: `call_...` calls
tinygrad's own op, and `assembled_...` puts one together. An op is assembled only where that adds no
error of its own. `log(1 + x)` is no `log1p`, and its faults would be laid to tinygrad.
"""

from gradspec.codegen.templates import gathered, gathered_helpers

TEMPLATES = gathered(__name__, __path__)
HELPERS = gathered_helpers(__name__, __path__)
