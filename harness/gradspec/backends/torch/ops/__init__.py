"""PyTorch's op templates, one module per family. They pass every option, to avoid any default."""

from gradspec.codegen.templates import gathered

TEMPLATES = gathered(__name__, __path__)
