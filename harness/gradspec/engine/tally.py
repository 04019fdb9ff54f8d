"""Count the outcomes of the cases of one cell, and decide its verdict."""

import math
from collections import Counter
from dataclasses import dataclass, field

from gradspec.engine.batch import Refused, Trial
from gradspec.findings.cells import Cell, CellResult, Verdict
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.evidence import NOT_SYMBOLIC, MissingEvidence
from gradspec.oracle.expectation import Unjudgeable
from gradspec.oracle.failure import Failure
from gradspec.oracle.judge import RAISES
from gradspec.program.usage import Derivative, derivative_names

ANY_INPUT = "the inputs"
"""The one name for all inputs of random graphs, whose own names differ from graph to graph."""
NOT_REPEATED = "but a fresh worker did not repeat that"


@dataclass
class Tally:
    inputs: set[str] = field(default_factory=set)
    """The inputs whose gradients must be checked."""
    agreed: int = 0
    failed: list[Trial] = field(default_factory=list)
    skipped: Counter[int] = field(default_factory=Counter)
    """How many cases were skipped as known crashes, by the index of the known failure."""
    dropped: Counter[str] = field(default_factory=Counter)
    refused: Counter[str] = field(default_factory=Counter)
    declined: Counter[str] = field(default_factory=Counter)
    """Refusals of optional features, such as forward mode. They do not affect the verdict."""
    extras: dict[str, str] = field(default_factory=dict)
    """For each extra that was tried, why it was not judged, or nothing if it was."""
    first_order_passes: int = 0
    """How many plain first-order cases passed."""
    depths: dict[Derivative, float] = field(default_factory=dict)
    """The least `Agreement.depth` for each kind of derivative."""
    nonzero: set[Derivative] = field(default_factory=set)
    """The kinds of derivative whose truth was not zero in some case."""
    unproven: Counter[str] = field(default_factory=Counter)
    detectable: dict[str, float] = field(default_factory=dict)
    conventions: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    unrepeated: list[str] = field(default_factory=list)
    unsupported_options: tuple[str, ...] = ()
    assembled: tuple[str, ...] = ()
    cut_short: str | None = None
    """Why the search stopped before it had a verdict."""
    moved_api: str | None = None
    """Why cases could not run that the framework may well support."""
    sample: Trial | None = None
    """The first case that was judged, which `--capture` records."""

    @property
    def cases(self) -> int:
        return self.agreed + len(self.failed)

    @property
    def can_decide(self) -> bool:
        """True once a plain first-order case passes, or any case fails or is a known crash."""
        return bool(self.first_order_passes or self.failed or self.skipped)

    @property
    def untried(self) -> list[str]:
        """The unchecked inputs, except those that a failed case has differentiated."""
        tried = {name for t in self.failed for name in (ANY_INPUT, *t.case.runnable.checked)}
        return [name for name in self.unchecked if name not in tried]

    def decline(self, reason: str, extra: str = "") -> None:
        if extra:
            self.extras.setdefault(extra, reason)
        else:
            self.declined[reason] += 1

    def count(self, trial: Trial, is_extra: bool = False, extra: str = "") -> None:
        outcome, derivative = trial.outcome, trial.case.usage.derivative
        self.notes += trial.notes
        self.unrepeated += trial.unrepeated
        if isinstance(outcome, Failure):
            self.failed.append(trial)
            self.sample = self.sample or trial
            self.extras |= {extra: ""} if extra else {}
        elif isinstance(outcome, Refused) and outcome.needs_moved_api and not extra:
            self.moved_api = outcome.reason
        elif isinstance(outcome, Refused) and is_extra:
            self.decline(outcome.reason, extra)
        elif isinstance(outcome, Refused):
            self.refused[outcome.reason] += 1
        elif isinstance(outcome, Unjudgeable):
            self.dropped[outcome.reason] += 1
        elif extra:
            self.count_extra(extra, outcome, trial.unproven)
        elif trial.unproven:
            self.unproven[str(trial.unproven)] += 1
        else:
            self.agreed += 1
            self.sample = self.sample or trial
            least = self.depths.get(derivative, math.inf)
            self.depths[derivative] = min(least, outcome.depth or math.inf)
            if outcome.depth is not None:
                self.nonzero.add(derivative)
            if not is_extra:
                self.count_first_order(outcome)

    def count_extra(self, extra: str, outcome: Agreement, missing: MissingEvidence | None) -> None:
        """An extra counts as judged only if a derivative of zero would have failed."""
        self.agreed += not missing
        if self.extras.get(extra) == "":
            return
        # The latest reason counts, since a first call compiles and so never shows compilation.
        if missing:
            self.extras[extra] = str(missing)
        elif (outcome.depth or math.inf) < 1:
            self.extras[extra] = ""
        else:
            self.extras.pop(extra, None)

    def count_first_order(self, outcome: Agreement) -> None:
        self.first_order_passes += 1
        self.conventions.update(filter(None, [outcome.convention, *outcome.other_conventions]))
        for name, error in outcome.detectable.items():
            name = ANY_INPUT if ANY_INPUT in self.inputs else name
            self.detectable[name] = min(self.detectable.get(name, math.inf), error)

    @property
    def insensitive(self) -> list[Derivative]:
        """The kinds of derivative that are not zero, but for which a zero would have passed."""
        return [kind for kind, depth in self.depths.items() if depth >= 1 and kind in self.nonzero]

    @property
    def unchecked(self) -> list[str]:
        """The inputs for which a zero gradient would have passed every case."""
        return sorted(name for name in self.inputs if self.detectable.get(name, math.inf) >= 1)

    @property
    def has_only_zero_gradients(self) -> bool:
        """Whether cases have passed and none has failed, but no input's gradient is checked."""
        has_passed = self.first_order_passes and not (self.failed or self.skipped or self.cut_short)
        return bool(has_passed) and len(self.unchecked) == len(self.inputs)

    def verdict(self, zero_is_declared: bool) -> tuple[Verdict, str | None]:
        if self.failed:
            return "fail", None
        if reason := self.moved_api or self.cut_short:
            return "undecided", reason
        has_checked_an_input = len(self.unchecked) < len(self.inputs)
        if has_checked_an_input or (self.first_order_passes and zero_is_declared):
            return "pass", None
        if self.refused:
            return "unsupported", self.refused.most_common(1)[0][0]
        if RAISES in self.conventions:
            return "undecided", "the backend raised, as the spec allows, so no gradient was checked"
        if self.first_order_passes:
            return "undecided", (
                "a zero gradient would have passed every case; "
                "if zero is right, say so with `backward: {x: 0}`"
            )
        if str(NOT_SYMBOLIC) in self.unproven:
            return "unsupported", NOT_SYMBOLIC.cause  # A compiler may fix any size that it needs.
        if self.unproven:
            return "undecided", self.unproven.most_common(1)[0][0]
        cause = self.dropped.most_common(1)[0][0] if self.dropped else "no values fit the domains"
        return "undecided", f"no case could be judged: {cause}"

    def result(self, cell: Cell, variant: str, zero_is_declared: bool) -> CellResult:
        verdict, reason = self.verdict(zero_is_declared)
        notes = [*self.notes, *(f"{error}, {NOT_REPEATED}" for error in self.unrepeated)]
        notes += [
            f"{op} is assembled from other ops: {cell.backend} has none of its own"
            for op in self.assembled
        ]
        refusals = tuple(why for why, _ in self.refused.most_common(3) if verdict != "unsupported")
        # gradspec 0.1.0 finds partial passes by the opening words of this note.
        notes += [f"some cases were refused: {why}" for why in refusals]
        if verdict == "pass" and not zero_is_declared:
            notes += [f"a zero gradient for {name} would have passed" for name in self.unchecked]
        if verdict == "pass":
            kinds = (kind for kind in self.insensitive if kind != Derivative.REVERSE)
            notes += [f"a zero derivative would have passed in {kind}" for kind in kinds]
        judged = self.depths.keys() - self.insensitive
        wrong = {trial.case.usage.derivative for trial in self.failed}
        judged |= {t.case.usage.derivative for t in self.failed if t.case.usage.is_basic}
        errors = [e for name, e in self.detectable.items() if name in self.inputs and e < 1]
        return CellResult(
            cell,
            variant,
            verdict,
            self.cases,
            reason,
            float(f"{max(errors):.2g}") if errors else None,
            self.dropped.total(),
            tuple(sorted(self.conventions)),
            tuple(dict.fromkeys(notes)),
            derivative_names(judged),
            tuple(why for why, _ in self.declined.most_common(4) if verdict != "unsupported"),
            assembled=self.assembled,
            refusals=refusals,
            unsupported_options=self.unsupported_options,
            unrepeated=tuple(dict.fromkeys(self.unrepeated)),
            extras=tuple(sorted(name for name, why in self.extras.items() if not why)),
            unsupported_extras=tuple(sorted(item for item in self.extras.items() if item[1])),
        ).with_wrong(wrong)
