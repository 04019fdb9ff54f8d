"""Compute the score: how much of what was judged is right, and how much was judged."""

from collections import Counter
from dataclasses import dataclass, field

from gradspec.findings.cells import JUDGED
from gradspec.program.usage import Derivative
from gradspec.report.model import BackendRecord, Key, ResultRecord, Run

STATES = ("pass", "fail", "known", "unsupported", "undecided", "missing")
"""The verdicts, and "missing" for a selected cell that has no result."""
FIRST_ORDER = "first order"
DERIVATIVE_NAMES: dict[str, str] = {
    Derivative.REVERSE: FIRST_ORDER,
    Derivative.FORWARD: "forward mode",
    Derivative.REVERSE_TWICE: "second order",
    Derivative.FORWARD_TWICE: "second order in forward mode",
}


@dataclass
class Share:
    part: int = 0
    whole: int = 0

    def count(self, is_part: bool) -> None:
        self.part += is_part
        self.whole += 1

    @property
    def percent(self) -> str:
        """Rounded down, so that 100% means every cell. A share of no cells is "n/a"."""
        return f"{1000 * self.part // self.whole / 10:g}%" if self.whole else "n/a"

    @property
    def fraction(self) -> str:
        return f"{self.part:,} of {self.whole:,}"

    def __str__(self) -> str:
        return f"{self.percent} ({self.fraction})" if self.whole else self.percent


@dataclass
class ScoreCount:
    states: Counter[str] = field(default_factory=Counter)
    partial: int = 0
    cases: int = 0
    correctness: Share = field(default_factory=Share)
    """The cells that passed, of those that were judged."""
    coverage: Share = field(default_factory=Share)
    """The cells that were judged, of those that were selected."""
    derivatives: dict[str, Share] = field(
        default_factory=lambda: {name: Share() for name in DERIVATIVE_NAMES.values()}
    )
    """The correctness of each kind of derivative, by its name in `DERIVATIVE_NAMES`."""

    def count(self, state: str, result: ResultRecord | None, is_selected: bool = True) -> None:
        self.states[state] += 1
        if is_selected:
            self.coverage.count(state in JUDGED)
        if result:
            self.partial += result.is_partial
            self.cases += result.cases
        if result and state in JUDGED:
            self.correctness.count(state == "pass")
            for name, is_right in derivative_verdicts(result).items():
                self.derivatives[name].count(is_right)


@dataclass
class Score:
    backend: BackendRecord
    total: ScoreCount = field(default_factory=ScoreCount)
    modes: dict[str, ScoreCount] = field(default_factory=dict)
    """The selected modes, and the extra variants that ran. Those have no coverage."""
    variants: dict[str, str] = field(default_factory=dict)

    @property
    def derivatives(self) -> list[str]:
        """The names of the kinds of derivative that were judged in some cell."""
        return [name for name, share in self.total.derivatives.items() if share.whole]

    @property
    def as_run(self) -> str:
        """A sentence that names the variant of each mode, unless the mode's parts imply it."""

        def usual(mode: str) -> str:
            parts = mode.split("+")
            return "+".join(self.variants.get(part, part) for part in parts) if parts[1:] else mode

        named = [f"{mode} as {ran}" for mode, ran in self.variants.items() if ran != usual(mode)]
        return f"It ran {', '.join(named)}." if named else ""


def derivative_verdicts(result: ResultRecord) -> dict[str, bool]:
    """Say for each kind of derivative that a cell judged, by its name, whether it was right."""
    if result.verdict not in JUDGED:
        return {}
    # A cell that names no kind, such as a `function` spec's, has judged first order.
    plain = [Derivative.REVERSE]
    wrong = [] if result.verdict == "pass" else result.wrong_derivatives or plain
    judged = [*result.derivatives, *wrong] or plain
    return {name: kind not in wrong for kind, name in DERIVATIVE_NAMES.items() if kind in judged}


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
        for count in (score.total, score.modes.setdefault(key[1], ScoreCount())):
            count.count(state, result)
    # Coverage leaves these out, so that its denominator is the same for every backend.
    for result in results.values():
        for count in (score.total, score.modes.setdefault(result.mode, ScoreCount())):
            count.count(result.verdict, result, is_selected=False)
    score.modes = {mode: score.modes[mode] for mode in sorted(score.modes, key=mode_order)}
    return score


def mode_order(mode: str) -> tuple[object, ...]:
    """Sort the simplest mode first, even if a file names a mode that this release cannot parse."""
    ranks = {"eager": 0, "static": 1, "recompute": 2, "sharded": 3}
    parts = [ranks.get(part.partition(":")[0], len(ranks)) for part in mode.split("+")]
    return len(parts), parts, mode
