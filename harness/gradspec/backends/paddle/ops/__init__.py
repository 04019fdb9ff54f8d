"""Paddle's op templates, one module per family. They pass every option, to avoid any default."""

from gradspec.codegen.templates import gathered, gathered_helpers

TEMPLATES = gathered(__name__, __path__)
HELPERS = gathered_helpers(__name__, __path__)
