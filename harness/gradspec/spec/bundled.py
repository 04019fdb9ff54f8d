"""Look up the bundled specs. Formulas need this, and `catalogue.py` needs formulas."""

import os
from functools import cache
from pathlib import Path

from gradspec.program.defined import DefinedOp
from gradspec.spec.loader import Spec, load_spec


@cache
def bundled_root() -> Path:
    """Return the folder of the bundled specs: in the wheel, or at the root of a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "specs" if (package / "specs").is_dir() else package.parents[1] / "specs"


@cache
def is_bundled_file(file: str) -> bool:
    return Path(os.path.normpath(file)).is_relative_to(bundled_root())


def op_spec(op: str) -> Spec | None:
    return op.spec if isinstance(op, DefinedOp) else _bundled_op_spec(op)


@cache
def _bundled_op_spec(op: str) -> Spec | None:
    path = bundled_root() / "ops" / f"{op}.yaml"
    return load_spec(path) if path.is_file() else None
