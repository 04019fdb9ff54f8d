"""Find a user's modules: those named as `module:attr`, and the local modules they import.

Files are read and never imported. Installed packages are left out.
"""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from gradspec.spec.catalogue import defined_ops, is_among_findings
from gradspec.spec.loader import Spec
from gradspec.spec.model import KERNEL
from gradspec.workers.folders import working_folder

_IMPORT = re.compile(r"(?:^|[;:])[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w \t.,]+))", re.MULTILINE)
_OWN = {"gradspec", "refgrad"}


def folders_of(spec: Spec) -> list[Path]:
    """List the folders in which a spec's function or step is looked for."""
    home = working_folder()
    return list(dict.fromkeys([home, (home / spec.document.file).parent]))


def user_files(specs: Sequence[Spec], backends: Sequence[str]) -> dict[Path, list[Path]]:
    """Return the user's files by the folder that they are in, the working folder first."""
    wanted = [(target, [working_folder()]) for target in backends]
    wanted += [(x, folders_of(spec)) for spec in specs for x in spec.body.imports.values()]
    own = [op.spec for op in defined_ops(specs)]
    wanted += [(x, folders_of(spec)) for spec in own for x in spec.body.kernels.values()]
    found: dict[Path, set[Path]] = {working_folder(): set()}
    for target, folders in wanted:
        match = KERNEL.fullmatch(target)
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
    """Yield a module's files: all of a regular package, but only code from any other folder."""
    is_package = (folder / module / "__init__.py").is_file()
    inside = (folder / module).rglob("*" if is_package else "*.py")
    for file in (folder / f"{module}.py", *folder.glob(f"{module}.*so"), *inside):
        parts = file.relative_to(folder).parts
        is_hidden = any(part.startswith((".", "__pycache__")) for part in parts)
        is_left_out = is_hidden or is_among_findings(file)
        if not is_left_out and os.access(file, os.R_OK) and file.is_file():
            yield file


def _imports(file: Path) -> Iterator[str]:
    for source, listed in _IMPORT.findall(file.read_text("utf-8", "replace")):
        yield from [source] if source else re.findall(r"(?:^|,)\s*(\w+)", listed)
