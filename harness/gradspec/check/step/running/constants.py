"""Carry the settings in the user's own modules to a process that imports those anew."""

import ast
import contextlib
import inspect
import sys
import sysconfig
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

_LIBRARY_FOLDERS = ("site-packages", "dist-packages")
_LONGEST = 64


def _is_plain(value: Any, depth: int = 2) -> bool:
    if type(value) in (tuple, list, dict, set) and depth and len(value) <= _LONGEST:
        items = [*value, *value.values()] if isinstance(value, dict) else value
        return all(_is_plain(item, depth - 1) for item in items)
    return value is None or type(value) in (bool, int, float, str)


def module_constants() -> dict[str, dict[str, Any]]:
    """Return the numbers and strings among the globals of each module that is not a library.

    A notebook or a test may have changed them since the import, as in `train.MAX_NORM = 0.5`.
    """
    standard, found = sysconfig.get_path("stdlib"), {}
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        if not isinstance(file, str) or name.partition(".")[0] in ("__main__", "gradspec"):
            continue
        if not file.startswith(standard) and not set(_LIBRARY_FOLDERS) & set(Path(file).parts):
            own = list(vars(module).items())
            found[name] = {k: x for k, x in own if not k.startswith("__") and _is_plain(x)}
    return found


def apply_constants(constants: Mapping[str, Mapping[str, Any]]) -> None:
    """Set the globals that differ here, unless the module computes them, as it may its rank."""
    for name in constants.keys() & sys.modules.keys():
        own = vars(sys.modules[name])
        comparable = (k for k in constants[name] if k in own and _is_plain(own[k]))
        if changed := {key for key in comparable if own[key] != constants[name][key]}:
            literals = _literals(sys.modules[name])
            untouched = (key for key in changed & literals.keys() if literals[key] == own[key])
            own.update({key: constants[name][key] for key in untouched})


def _literals(module: ModuleType) -> dict[str, Any]:
    found: dict[str, Any] = {}
    with contextlib.suppress(OSError, TypeError, SyntaxError):
        for node in ast.parse(inspect.getsource(module)).body:
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                names = target.elts if isinstance(target, ast.Tuple) else [target]
                with contextlib.suppress(ValueError, TypeError):
                    value = ast.literal_eval(node.value)
                    values = value if isinstance(target, ast.Tuple) else [value]
                    found |= dict(zip(map(ast.unparse, names), values, strict=True))
    return found
