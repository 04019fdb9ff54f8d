"""Sort the tensors of a report by their kind, and choose the plots of each kind."""

from collections.abc import Sequence
from dataclasses import dataclass

from gradspec.check.report import CheckFinding
from gradspec.check.step.page.fault import Fault, fault_among
from gradspec.check.step.page.plot import Plot
from gradspec.check.step.rows import PLURALS, TensorResult

_TALL, _SHORT = 230, 150
_CROWDED, _IN_A_CLOSE_UP = 80, 18


@dataclass(frozen=True)
class Section:
    """The tensors of one kind in one optimizer step."""

    rows: Sequence[TensorResult]
    finding: CheckFinding | None
    """Only the first section has it."""
    is_first: bool

    @property
    def title(self) -> str:
        first = self.rows[0]
        kind = PLURALS[first.quantity].capitalize()
        return kind if first.step == 1 else f"{kind} in step {first.step}"

    @property
    def tally(self) -> str:
        wrong, unchecked, total = self.count("wrong"), self.count("unchecked"), len(self.rows)
        if wrong:
            return f"{wrong:,} of {total:,} wrong"
        right = f"{total - unchecked:,} of {total:,} right"
        return f"{right}, {unchecked:,} unchecked" if unchecked else right

    def count(self, verdict: str) -> int:
        return sum(row.verdict == verdict for row in self.rows)

    @property
    def fault(self) -> Fault | None:
        layer = self.finding and self.finding.layer
        return fault_among(self.rows, layer) if layer else None

    @property
    def plot(self) -> Plot:
        return Plot(
            self.rows, range(len(self.rows)), _TALL if self.is_first else _SHORT, self.fault
        )

    @property
    def spreads_backward(self) -> bool:
        """Whether the gradients are wrong before the fault, and right after it."""
        if not (fault := self.fault) or self.rows[0].quantity != "gradient":
            return False
        before, after = self.rows[: fault.spans[0].start], self.rows[fault.spans[-1].stop :]
        return any(x.verdict == "wrong" for x in before) and all(
            x.verdict != "wrong" for x in after
        )

    @property
    def close_up(self) -> Plot | None:
        """The tensors around the fault, if the whole model is too long to tell them apart."""
        if len(self.rows) <= _CROWDED or not self.finding:
            return None
        wrong = [n for n, row in enumerate(self.rows) if row.verdict == "wrong"]
        fault = self.fault
        if fault:
            centre = fault.spans[-1].stop - min(len(fault.spans[-1]), _IN_A_CLOSE_UP) // 2
        elif wrong and self.count("right"):
            named = (n for n in wrong if self.rows[n].name == self.finding.tensor)
            centre = next(named, wrong[-1])
        else:
            return None
        start = min(max(centre - _IN_A_CLOSE_UP // 2, 0), len(self.rows) - _IN_A_CLOSE_UP)
        return Plot(self.rows, range(start, start + _IN_A_CLOSE_UP), _SHORT, fault)


def sections_of(tensors: Sequence[TensorResult], finding: CheckFinding | None) -> list[Section]:
    """Those with a wrong tensor come first. The loss is one number, and gets no section."""
    kinds: dict[str, list[TensorResult]] = {}
    for row in tensors:
        if row.quantity != "loss":
            kinds.setdefault(row.title, []).append(row)
    ordered = sorted(kinds.values(), key=lambda rows: all(x.verdict != "wrong" for x in rows))
    return [Section(rows, None if n else finding, not n) for n, rows in enumerate(ordered)]
