"""Identify the code and the packages that, with the options, decide the results of a run."""

import hashlib
import platform
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

import refgrad
from gradspec.spec.catalogue import bundled_root

_PACKAGES = ("gradspec", "numpy", "hypothesis")


def environment() -> dict[str, str]:
    versions = {name: metadata.version(name) for name in _PACKAGES}
    return {"python": platform.python_version(), "platform": platform.platform(), **versions}


def versions() -> dict[str, str]:
    """Return the package versions, and a digest of the code, since checkouts share a version."""
    roots = {Path(__file__).parents[1]: "*.py", Path(refgrad.__file__).parent: "*.py"}
    roots[bundled_root()] = "*.yaml"
    files = (file for root, pattern in roots.items() for file in sorted(root.rglob(pattern)))
    return {
        **{f"the version of {name}": metadata.version(name) for name in _PACKAGES},
        "the code of gradspec": digest(file.read_bytes() for file in files),
    }


def digest(contents: Iterable[bytes]) -> str:
    """Hash the contents of files, ignoring the line endings, which a checkout may change."""
    whole = hashlib.sha256()
    for content in contents:
        whole.update(hashlib.sha256(content.replace(b"\r\n", b"\n")).digest())
    return whole.hexdigest()[:12]
