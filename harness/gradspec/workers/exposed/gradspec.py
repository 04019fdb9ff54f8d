"""Load the real gradspec package in an environment where it is not installed.

The package's parent folder may be a whole site-packages, so it must stay off the path.
"""

import sys
from importlib import util
from pathlib import Path

_spec = util.spec_from_file_location("gradspec", Path(__file__).parents[2] / "__init__.py")
assert _spec and _spec.loader
sys.modules["gradspec"] = util.module_from_spec(_spec)
_spec.loader.exec_module(sys.modules["gradspec"])
