"""What the client sends to jobs: the manifest of the run, and pickled calls."""

import io
import pickle
import platform
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gradspec.codegen.target import Target
from gradspec.engine.versions import versions
from gradspec.spec.catalogue import bundled_root, is_bundled
from gradspec.spec.loader import Spec, load_spec


@dataclass(frozen=True)
class RunManifest:
    """The first message to each job."""

    versions: Mapping[str, str]
    files: Mapping[str, Mapping[str, bytes]]
    """The contents of the user's modules, by folder and by path within it."""

    def dumps(self) -> bytes:
        # Built-in types only, so that any version of gradspec can read it and report a mismatch.
        return pickle.dumps((self.versions, self.files))

    @staticmethod
    def loads(data: bytes) -> "RunManifest":
        return RunManifest(*pickle.loads(data))


def installed() -> dict[str, str]:
    """Return the versions that must be equal on the client and on every worker."""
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
        # A bundled spec is recognised by its path, which differs between machines.
        if isinstance(value, Spec) and is_bundled(value):
            return _bundled, (str(Path(value.document.file).relative_to(bundled_root())),)
        return NotImplemented


def _bundled(name: str) -> Spec:
    return load_spec(bundled_root() / name)
