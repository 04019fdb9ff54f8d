"""How Paddle spells each op. Every option is passed, so that no default comes into play."""

from gradspec.codegen.templates import gathered

TEMPLATES = gathered(__name__, __path__)
