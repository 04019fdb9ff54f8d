"""The translation of each OpInfo, by the OpInfo's full name. One module per family of ops."""

import pkgutil
from importlib import import_module

TRANSLATIONS = {
    name: translation
    for module in pkgutil.iter_modules(__path__)
    for name, translation in import_module(f"{__name__}.{module.name}").TRANSLATIONS.items()
}
