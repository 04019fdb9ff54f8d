"""Say why a cell has no result."""

from collections.abc import Collection

from gradspec.report.model import BackendRecord, Key, Run
from gradspec.report.score import mode_order
from gradspec.text import first_few

Place = tuple[str, str]
"""A mode and a dtype."""


def why_no_result(run: Run, backend: BackendRecord, key: Key) -> str:
    """Explain a cell that the run selected."""
    spec, mode, dtype = key
    if lack := _lack(backend, mode, dtype):
        return lack
    errors = (x for x in run.errors if (x.backend, x.spec) == (backend.name, spec))
    if error := next(errors, None):
        return error.sentence
    if not run.complete:
        return "The run was interrupted before this cell had a result."
    return "The run selected this cell, but results.json has no result for it."


def why_not_selected(run: Run, backend: BackendRecord, own: Collection[Place], place: Place) -> str:
    """Explain a cell that the run did not select. `own` holds the cells that its spec does have."""
    if not own:
        whose = f"Part {run.part} of the run" if run.part else "The run"
        return f"{whose} does not include this spec for {backend.name}."
    if lack := _lack(backend, *place):
        return lack
    cells = _listed(own)
    if run.profile == "quick" and _samples_modes(backend):
        return (
            "A quick run of many ops samples the modes and dtypes. "
            f"With seed {run.seed}, it chose these for this spec: {cells}."
        )
    return f"For this spec, the run selected only these: {cells}."


def _lack(backend: BackendRecord, mode: str, dtype: str) -> str:
    if mode not in backend.modes:
        return f"{backend.name} has no mode {mode}. Its modes in this run: {_all(backend.modes)}."
    if dtype not in backend.dtypes:
        return f"{backend.name} has no dtype {dtype}. Its dtypes in this run: {_all(backend.dtypes)}."
    return ""


def _all(names: list[str]) -> str:
    return first_few(names, 16) or "none"


def _samples_modes(backend: BackendRecord) -> bool:
    """Whether the selected modes differ from one spec or dtype to another."""
    selected: dict[tuple[int, str], set[str]] = {}
    for n, group in enumerate(backend.selection):
        for mode, dtype in group.cells:
            selected.setdefault((n, dtype), set()).add(mode)
    return len(set(map(frozenset, selected.values()))) > 1


def _listed(places: Collection[Place]) -> str:
    modes: dict[str, list[str]] = {}
    for mode, dtype in sorted(places, key=lambda place: (place[1], mode_order(place[0]))):
        modes.setdefault(dtype, []).append(mode)
    return "; ".join(f"{first_few(own, 4)} in {dtype}" for dtype, own in modes.items())
