"""How JAX spells each op. Every option is passed, so that no default comes into play.

An assembly too long for one expression calls a function named `assembled_...`, whose source is
among the `HELPERS` of its family.
"""

import pkgutil
import re
from importlib import import_module

from gradspec.backends.templates import gathered

TEMPLATES = gathered(__name__, __path__)
HELPERS: dict[str, str] = {
    re.findall(r"^def (\w+)\(", source, re.MULTILINE)[0]: source
    for family in pkgutil.iter_modules(__path__)
    for source in getattr(import_module(f"{__name__}.{family.name}"), "HELPERS", ())
}
