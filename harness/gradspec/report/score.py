"""Compute the score: the share of the selected cells that passed."""

from collections import Counter
from dataclasses import dataclass, field

from gradspec.report.model import BackendRecord, Key, ResultRecord, Run

STATES = ("pass", "fail", "known", "unsupported", "undecided", "missing")
"""The verdicts, and "missing" for a selected cell that has no result."""


@dataclass
class ScoreCount:
    states: Counter[str] = field(default_factory=Counter)
    partial: int = 0
    cases: int = 0

    def count(self, state: str, result: ResultRecord | None) -> None:
        self.states[state] += 1
        if result:
            self.partial += result.is_partial
            self.cases += result.cases

    @property
    def cells(self) -> int:
        return self.states.total()

    @property
    def percent(self) -> str:
        """The share of passes, rounded down so that 100% means every cell."""
        tenths = 1000 * self.states["pass"] // max(self.cells, 1)
        return f"{tenths / 10:g}%"


@dataclass
class Score:
    backend: BackendRecord
    total: ScoreCount = field(default_factory=ScoreCount)
    modes: dict[str, ScoreCount] = field(default_factory=dict)
    unscored: dict[str, ScoreCount] = field(default_factory=dict)
    """Unselected cells, by mode. If they counted, dropping a bad variant would raise the score."""
    variants: dict[str, str] = field(default_factory=dict)

    @property
    def as_run(self) -> str:
        """A sentence that names the variant of each mode, unless the mode's parts imply it."""

        def usual(mode: str) -> str:
            parts = mode.split("+")
            return "+".join(self.variants.get(part, part) for part in parts) if parts[1:] else mode

        named = [f"{mode} as {ran}" for mode, ran in self.variants.items() if ran != usual(mode)]
        return f"It ran {', '.join(named)}." if named else ""


def absent_state(backend: BackendRecord, key: Key) -> str:
    """Return the state of a selected cell that has no result."""
    _, mode, dtype = key
    return "missing" if mode in backend.modes and dtype in backend.dtypes else "unsupported"


def score_of(run: Run, backend: BackendRecord) -> Score:
    results = {result.key: result for result in run.results_of(backend)}
    score = Score(backend)
    for mode in backend.modes:
        ran = Counter(result.variant for result in results.values() if result.mode == mode)
        score.variants[mode] = max(ran, key=ran.__getitem__, default=mode) or mode
    for key in backend.asked:
        result = results.pop(key, None)
        state = result.verdict if result else absent_state(backend, key)
        score.total.count(state, result)
        score.modes.setdefault(key[1], ScoreCount()).count(state, result)
    for result in results.values():
        score.unscored.setdefault(result.mode, ScoreCount()).count(result.verdict, result)
    score.modes = {mode: score.modes[mode] for mode in sorted(score.modes, key=mode_order)}
    score.unscored = {mode: score.unscored[mode] for mode in sorted(score.unscored, key=mode_order)}
    return score


def mode_order(mode: str) -> tuple[object, ...]:
    """Sort the simplest mode first, even if a file names a mode that this release cannot parse."""
    ranks = {"eager": 0, "static": 1, "recompute": 2, "sharded": 3}
    parts = [ranks.get(part.partition(":")[0], len(ranks)) for part in mode.split("+")]
    return len(parts), parts, mode
