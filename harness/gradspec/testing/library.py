"""Find the spec files whose ops a spec may call. pytest collects one file at a time."""

import os
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

import pytest

_SUFFIXES = (".gradspec.yaml", ".gradspec.yml")


def spec_files(config: pytest.Config) -> Iterator[Path]:
    """Yield the spec files in the folders that pytest was given, and beside the files it was."""
    skipped, start = config.getini("norecursedirs"), config.invocation_params.dir
    paths = [start / argument.partition("::")[0] for argument in config.args]
    for root in dict.fromkeys(path if path.is_dir() else path.parent for path in paths):
        for folder, inner, files in os.walk(root):
            kept = sorted(x for x in inner if not any(fnmatch(x, own) for own in skipped))
            inner[:] = [] if "pyvenv.cfg" in files else kept
            yield from (Path(folder, x) for x in sorted(files) if x.lower().endswith(_SUFFIXES))
