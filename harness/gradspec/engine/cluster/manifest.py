"""What the client and the jobs must agree on, and the form in which calls travel."""

import io
import pickle
import platform
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gradspec.codegen.target import Target
from gradspec.engine.versions import versions
from gradspec.spec.catalogue import bundled_root, is_bundled
from gradspec.spec.loader import Spec, load_spec


def installed() -> dict[str, str]:
    """What must be alike on the client and on every worker."""
    python = ".".join(platform.python_version_tuple()[:2])
    return {"the version of Python": python, **versions()}


def backend_versions(targets: Mapping[str, Target]) -> dict[str, str]:
    return {f"the version of {name}": target.version for name, target in targets.items()}


def difference(own: Mapping[str, str], expected: Mapping[str, str], where: str) -> str | None:
    for what, value in expected.items():
        if own.get(what) != value:
            return f"{what} is {own.get(what) or 'unknown'} there, but {value} {where}"
    return None


def packed(value: object) -> bytes:
    _Packer(buffer := io.BytesIO()).dump(value)
    return buffer.getvalue()


class _Packer(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        # A spec is known to be bundled by its path, which is another on each machine.
        if isinstance(value, Spec) and is_bundled(value):
            return _bundled, (str(Path(value.document.file).relative_to(bundled_root())),)
        return NotImplemented


def _bundled(name: str) -> Spec:
    return load_spec(bundled_root() / name)
