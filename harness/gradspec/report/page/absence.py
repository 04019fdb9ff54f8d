"""Say why a cell has no result."""

from collections.abc import Collection

from gradspec.report.model import BackendRecord, Key, Run
from gradspec.report.score import absent_state, mode_order
from gradspec.text import first_few

Place = tuple[str, str]
"""A mode and a dtype."""


class Reasons:
    """The reasons for the cells of one backend."""

    def __init__(self, run: Run, backend: BackendRecord) -> None:
        self.run, self.backend = run, backend
        self.errors = {x.spec: x.sentence for x in run.errors if x.backend == backend.name}
        self.is_sampled = run.profile == "quick" and _samples_modes(backend)
        # The run lists only the modes and dtypes that it asked for, so only those can be lacking.
        asked = [cell for group in backend.selection for cell in group.cells]
        dtypes = {*backend.dtypes, *(result.dtype for result in run.results_of(backend))}
        self.lacking_modes = {mode for mode, _ in asked}.difference(backend.modes)
        self.lacking_dtypes = {dtype for _, dtype in asked} - dtypes

    def of_selected(self, key: Key) -> str:
        spec, mode, dtype = key
        if absent_state(self.backend, key) == "unsupported":
            return self._lack(mode, dtype)
        if spec in self.errors:
            return self.errors[spec]
        if not self.run.complete:
            return "The run was interrupted before this cell had a result."
        return "The run selected this cell, but results.json has no result for it."

    def of_unselected(self, mode: str, dtype: str, own: Collection[Place]) -> str:
        """`own` holds the cells that the same spec does have."""
        run, name = self.run, self.backend.name
        if not own:
            whose = f"Part {run.part} of the run" if run.part else "The run"
            return f"{whose} does not include this spec for {name}."
        if mode in self.lacking_modes or dtype in self.lacking_dtypes:
            return self._lack(mode, dtype)
        if mode not in self.backend.modes:
            return f"The run has no mode {mode} for {name}, only {_all(self.backend.modes)}."
        if self.is_sampled:
            return (
                "A quick run of many ops samples the modes and dtypes. "
                f"With seed {run.seed}, it chose these for this spec: {_listed(own)}."
            )
        return f"For this spec, the run selected only these: {_listed(own)}."

    def _lack(self, mode: str, dtype: str) -> str:
        name, modes, dtypes = self.backend.name, self.backend.modes, self.backend.dtypes
        if mode not in modes:
            return f"{name} has no mode {mode}. Its modes in this run: {_all(modes)}."
        return f"{name} has no dtype {dtype}. Its dtypes in this run: {_all(dtypes)}."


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
