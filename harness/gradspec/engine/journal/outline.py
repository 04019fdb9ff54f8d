"""Describe a run before any work is done, as plain data for the journal and results.json."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gradspec.codegen.target import Target
from gradspec.engine.events import RunStarted
from gradspec.engine.request import Request
from gradspec.engine.tasks import selection
from gradspec.engine.versions import environment


@dataclass(frozen=True)
class SelectedCells:
    specs: list[str]
    cells: list[list[str]]


@dataclass(frozen=True)
class BackendOutline:
    """An item of `backends` in results.json."""

    name: str
    version: str
    device: str
    python: str
    modes: list[str]
    dtypes: list[str]
    selection: list[SelectedCells]
    by_name: bool | None = None
    other_python: bool = False
    convention: str = "torch"


@dataclass(frozen=True)
class Outline:
    seed: int
    profile: str
    environment: Mapping[str, str]
    backends: Sequence[BackendOutline]
    specs: Sequence[str]
    request: Request = field(default_factory=Request)


def outline_of(started: RunStarted, request: Request, of_part: bool = False) -> Outline:
    """Outline a run. With `of_part`, keep only this part's specs, with the whole run's cells."""
    settings, ids = started.settings, [spec.id for spec in started.specs]
    everything = {(target.name, id) for target in started.backends for id in ids}
    share = started.share if of_part else everything
    backends = [
        _backend(started, request, target, own)
        for target in started.backends
        if (own := {id for name, id in share if name == target.name})
    ]
    machine = started.environment or environment()
    specs = sorted({id for _, id in share})
    return Outline(settings.seed, settings.profile, machine, backends, specs, request)


def _backend(
    started: RunStarted, request: Request, target: Target, own: set[str]
) -> BackendOutline:
    settings = started.settings
    is_named = not request.backends or target.name.lower() in map(str.lower, request.backends)
    return BackendOutline(
        name=target.name,
        version=target.version,
        device=target.device,
        python=target.python_version,
        by_name=is_named,
        other_python=bool(target.python),
        convention=target.convention,
        modes=[str(mode) for mode in settings.modes_of(target, started.specs)],
        dtypes=settings.dtypes_of(target),
        selection=_selection(started, target, own),
    )


def _selection(started: RunStarted, target: Target, own: set[str]) -> list[SelectedCells]:
    """Group the specs that are selected for the same cells."""
    groups: dict[tuple[tuple[str, str], ...], list[str]] = {}
    selected = selection(started.specs, target, started.settings, started.are_named)
    for spec in sorted(selected.keys() & own):
        cells = ((str(mode), dtype) for dtype, modes in selected[spec].items() for mode in modes)
        groups.setdefault(tuple(cells), []).append(spec)
    return [SelectedCells(specs, list(map(list, cells))) for cells, specs in groups.items()]
