"""How JAX spells each op. Every option is passed, so that no default comes into play.

An assembly too long for one expression calls a function named `assembled_...`, whose source is
among the `HELPERS` of its family.
"""

from gradspec.codegen.templates import gathered, gathered_helpers

TEMPLATES = gathered(__name__, __path__)
HELPERS = gathered_helpers(__name__, __path__)
