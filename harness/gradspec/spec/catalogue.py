"""Finding specs: the bundled ones, and those under the paths that a user gives."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from gradspec.errors import CannotRun, unknown
from gradspec.spec.loader import Spec, load_spec
from gradspec.spec.place import BadSpecs, SpecError

_SUFFIXES = (".yaml", ".yml")


def bundled_root() -> Path:
    """Inside the package in a wheel; at the root of the checkout in an editable install."""
    package = Path(__file__).resolve().parents[1]
    return package / "specs" if (package / "specs").is_dir() else package.parents[1] / "specs"


def is_bundled(spec: Spec) -> bool:
    return Path(spec.document.file).is_relative_to(bundled_root())


@cache
def catalogued_ops() -> list[str]:
    return sorted(path.stem for path in (bundled_root() / "ops").glob("*.yaml"))


@cache
def op_spec(op: str) -> Spec | None:
    path = bundled_root() / "ops" / f"{op}.yaml"
    return load_spec(path) if path.is_file() else None


def load_specs(paths: Sequence[Path]) -> tuple[list[Spec], list[SpecError]]:
    """The specs that load, and the errors of the others. No paths means the bundled specs."""
    specs: dict[str, Spec] = {}
    errors: list[SpecError] = []
    files = {file.resolve(): file for path in paths or [bundled_root()] for file in _files(path)}
    for file in files.values():
        try:
            spec = load_spec(file)
        except BadSpecs as bad:
            errors += bad.errors
            continue
        if (first := specs.setdefault(spec.id, spec)) is not spec:
            cause = f"the id {spec.id!r} is also that of {first.document.file}"
            errors.append(SpecError(spec.place("id"), cause))
    return list(specs.values()), errors


def load_selected(paths: Sequence[Path], patterns: Sequence[str]) -> list[Spec]:
    """Raises `CannotRun`."""
    specs, errors = load_specs(paths or bundled_files(patterns))
    if errors:
        raise BadSpecs(errors)
    return select(specs, patterns)


def select(specs: Sequence[Spec], patterns: Sequence[str]) -> list[Spec]:
    chosen = _matching([spec.id for spec in specs], patterns)
    return [spec for spec in specs if spec.id in chosen]


def bundled_files(patterns: Sequence[str]) -> list[Path]:
    """A bundled spec's id is its path, so those that are not selected need not be read."""
    root = bundled_root()
    files = {file.relative_to(root).with_suffix("").as_posix(): file for file in _files(root)}
    chosen = _matching(list(files), patterns)
    return [file for id, file in files.items() if id in chosen]


def _matching(ids: Sequence[str], patterns: Sequence[str]) -> set[str]:
    for pattern in patterns:
        if not any(fnmatchcase(id, pattern) for id in ids):
            exact = [id for id in ids if id.endswith(f"/{pattern}")]
            raise CannotRun(f"--select matches nothing: {unknown('spec', pattern, exact or ids)}")
    return {id for id in ids if not patterns or any(fnmatchcase(id, p) for p in patterns)}


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise CannotRun(f"{path}: no such file or folder")
    if not path.is_dir():
        return [path]
    found = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in _SUFFIXES
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )
    if not found:
        raise CannotRun(f"{path}: the folder holds no .yaml or .yml file")
    return found
