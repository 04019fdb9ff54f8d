"""The ops, which are plain functions of primitives. Importing this package registers them all.

Apart from `define` and `facts`, each module or subpackage here is one family of ops.
"""

import pkgutil
from importlib import import_module

for _module in pkgutil.walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)
