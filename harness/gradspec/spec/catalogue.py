"""Find and select specs: the bundled ones, and those under the paths that a user gives."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from gradspec.errors import FEW_WORDS, LONGEST_WORD, CannotRun, nearest
from gradspec.program.defined import DefinedOp
from gradspec.spec.bundled import bundled_root as bundled_root
from gradspec.spec.bundled import is_bundled_file
from gradspec.spec.bundled import op_spec as op_spec
from gradspec.spec.defined.links import Library, called_ops, defined_twice, differ
from gradspec.spec.defined.loading import library_of
from gradspec.spec.document import Document, read_document
from gradspec.spec.loader import FlawedSpec, Spec, load_spec
from gradspec.spec.place import BadSpecs, Place, SpecError
from gradspec.text import folded, from_system

_SUFFIXES = (".yaml", ".yml")


def is_bundled(spec: Spec) -> bool:
    return is_bundled_file(spec.document.file)


def is_among_findings(file: Path) -> bool:
    """Return True if a run wrote this file. A report folder may lie among the user's own files."""
    folders = (parent.parent for parent in file.parents if parent.name == "findings")
    return any((folder / "results.json").is_file() for folder in folders)


@cache
def catalogued_ops() -> list[str]:
    return sorted(path.stem for path in (bundled_root() / "ops").glob("*.yaml"))


def library_in(
    files: Callable[[], Iterable[Path]], root: Path | None, frameworks: Mapping[str, str]
) -> Library:
    """Return the ops that these files define. They are listed and read only if a spec needs one."""

    def documents() -> list[Document]:
        found = []
        for file in {os.path.realpath(file): file for file in files()}.values():
            with suppress(BadSpecs):  # Loading the file as a spec reports this.
                found += [] if is_bundled_file(str(file)) else [read_document(file)]
        return found

    return library_of(documents, root, frameworks)


def defined_ops(specs: Iterable[Spec]) -> list[DefinedOp]:
    """List the defined ops that a backend is asked to run for these specs."""
    own = ([spec.defined] if spec.defined else called_ops(spec.body) for spec in specs)
    return list(dict.fromkeys(op for ops in own for op in ops))


def clashes(specs: Iterable[Spec], seen: dict[str, DefinedOp]) -> Iterator[SpecError]:
    """Report each op that is defined differently in `seen`, and add the others to it."""
    for op in filter(None, (spec.defined for spec in specs)):
        if differ(op, first := seen.setdefault(str(op), op)):
            yield defined_twice(op, first)


def load_specs(
    paths: Sequence[Path], frameworks: Mapping[str, str] = {}
) -> tuple[list[Spec], list[SpecError]]:
    """Return the specs that can be drawn from, and all errors. No paths means the bundled specs."""
    specs: dict[str, Spec] = {}
    errors: list[SpecError] = []
    files: dict[str, Path] = {}
    for path in paths or [bundled_root()]:
        try:
            files |= {os.path.realpath(file): file for file in _files(path)}
        except SpecError as error:
            errors.append(error)
    library = library_in(files.values, None, frameworks)
    for file in files.values():
        try:
            spec = load_spec(file, frameworks=frameworks, library=library)
        except BadSpecs as bad:
            errors += bad.errors
            if not isinstance(bad, FlawedSpec):
                continue
            spec = bad.rest
        if (first := specs.setdefault(spec.id, spec)) is not spec:
            cause = f"the id {spec.id!r} is also that of {from_system(first.document.file)}"
            errors.append(SpecError(spec.place("id"), cause))
    return list(specs.values()), [*errors, *clashes(specs.values(), {})]


def load_selected(
    paths: Sequence[Path], patterns: Sequence[str], frameworks: Mapping[str, str] = {}
) -> list[Spec]:
    """Load the specs that match the patterns, or raise `CannotRun`."""
    specs, errors = load_specs(paths or bundled_files(patterns), frameworks)
    if errors:
        raise BadSpecs(errors)
    return select(specs, patterns)


def select(specs: Sequence[Spec], patterns: Sequence[str], must_match: bool = True) -> list[Spec]:
    chosen = _matching([spec.id for spec in specs], patterns, must_match)
    return [spec for spec in specs if spec.id in chosen]


def bundled_files(patterns: Sequence[str]) -> list[Path]:
    """Select the files of bundled specs without reading them: a bundled spec's id is its path."""
    root = bundled_root()
    files = {file.relative_to(root).with_suffix("").as_posix(): file for file in _files(root)}
    chosen = _matching(list(files), patterns)
    return [file for id, file in files.items() if id in chosen]


def _matching(ids: Sequence[str], patterns: Sequence[str], must_match: bool = True) -> set[str]:
    matches = {pattern: _matches(ids, pattern) for pattern in map(from_system, patterns)}
    if must_match and (idle := [pattern for pattern, found in matches.items() if not found]):
        raise CannotRun("\n".join(_no_match(ids, pattern) for pattern in idle))
    return set().union(*matches.values()) if patterns else set(ids)


def _matches(ids: Sequence[str], pattern: str) -> set[str]:
    """Match a pattern against ids. Letter case counts only if some id matches with it."""
    exact = {id for id in ids if id == pattern or fnmatchcase(id, pattern)}
    return exact or {id for id in ids if fnmatchcase(folded(id), folded(pattern))}


def _no_match(ids: Sequence[str], pattern: str) -> str:
    hint = f"; expected one of: {', '.join(sorted(ids))}" if 0 < len(ids) <= FEW_WORDS else ""
    if meant := _meant_id(ids, pattern):
        hint = f"; did you mean {meant!r}?"
    return f"--select matches nothing: unknown spec {pattern[:LONGEST_WORD]!r}{hint}"


def _meant_id(ids: Sequence[str], pattern: str) -> str | None:
    """Suggest an id by its last part only, since a shared folder makes all ids look alike."""
    if "*" in pattern and _matches(ids, f"*/{pattern}"):
        return f"*/{pattern}"
    folder, _, name = pattern.rpartition("/")
    parts = [id.rpartition("/") for id in sorted(ids, key=len)]
    close = nearest(name, {ending for _, _, ending in parts})
    alike = {own: own + slash + ending for own, slash, ending in parts if ending == close}
    if alike:
        return alike.get(nearest(folder, alike) or "") or next(iter(alike.values()))
    own_folder = nearest(folder, {own for own, _, _ in parts})
    return f"{own_folder}/{name}" if _matches(ids, f"{own_folder}/{name}") else None


def _files(path: Path) -> list[Path]:
    """List the spec files at a path, or raise `SpecError`."""
    if not os.path.exists(path):  # noqa: PTH110 (pathlib raises for a name that is too long)
        raise SpecError(Place(str(path), 0), f"no such file or folder{_meant(path)}")
    if not path.is_dir():
        return [path]
    found = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in _SUFFIXES
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
        and not (file.is_dir() or is_among_findings(file))
    )
    if not found:
        raise SpecError(Place(str(path), 0), "the folder holds no .yaml or .yml file")
    return found


def _meant(path: Path) -> str:
    with suppress(OSError):
        if not path.is_absolute() and (bundled_root() / f"{path}.yaml").is_file():
            return f"; for the bundled spec, give --select {path}"
        if close := nearest(path.name, (other.name for other in path.parent.iterdir())):
            return f"; did you mean {from_system(str(path.parent / close))!r}?"
    return ""
