"""A user's own modules: those that a run names as `module:attr`, and what they import beside them.

They are found by reading, never by importing. What is installed is not among them.
"""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from gradspec.spec.catalogue import is_among_findings
from gradspec.spec.loader import Spec
from gradspec.spec.model import MODULE_ATTR
from gradspec.workers.folders import working_folder

_IMPORT = re.compile(r"(?:^|[;:])[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w \t.,]+))", re.MULTILINE)
_OWN = {"gradspec", "refgrad"}


def folders_of(spec: Spec) -> list[Path]:
    """Where the function of a spec is looked for."""
    home = working_folder()
    return list(dict.fromkeys([home, (home / spec.document.file).parent]))


def user_files(specs: Sequence[Spec], backends: Sequence[str]) -> dict[Path, list[Path]]:
    """The files in each folder that is searched. The working folder comes first."""
    wanted = [(target, [working_folder()]) for target in backends]
    for spec in (spec for spec in specs if spec.body.function):
        wanted += [(str(x), folders_of(spec)) for x in (spec.body.function, spec.body.reference)]
    found: dict[Path, set[Path]] = {working_folder(): set()}
    for target, folders in wanted:
        match = MODULE_ATTR.fullmatch(target)
        names, seen = [match[1].partition(".")[0]] if match else [], set(_OWN)
        while names:
            if (name := names.pop()) in seen:
                continue
            seen.add(name)
            for folder in folders:
                files = list(_files_of(name, folder))
                found.setdefault(folder, set()).update(files)
                names += (name for file in files if file.suffix == ".py" for name in _imports(file))
    return {folder: sorted(files) for folder, files in found.items()}


def _files_of(module: str, folder: Path) -> Iterator[Path]:
    """A package comes whole, with its data. Of any other folder, only the code is taken."""
    is_package = (folder / module / "__init__.py").is_file()
    inside = (folder / module).rglob("*" if is_package else "*.py")
    for file in (folder / f"{module}.py", *folder.glob(f"{module}.*so"), *inside):
        parts = file.relative_to(folder).parts
        is_hidden = any(part.startswith((".", "__pycache__")) for part in parts)
        if (
            not (is_hidden or is_among_findings(file))
            and os.access(file, os.R_OK)
            and file.is_file()
        ):
            yield file


def _imports(file: Path) -> Iterator[str]:
    for source, listed in _IMPORT.findall(file.read_text("utf-8", "replace")):
        yield from [source] if source else re.findall(r"(?:^|,)\s*(\w+)", listed)
