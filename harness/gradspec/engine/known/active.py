"""Match the failed cases of one task against the known failures that apply to its backend."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from gradspec.findings.cells import Cell, CellResult
from gradspec.findings.finding import Finding
from gradspec.findings.known.condition import Condition
from gradspec.findings.known.entry import Entry
from gradspec.findings.known.extent import Extent
from gradspec.findings.known.fingerprints import fingerprint
from gradspec.findings.known.wrong_elements import WrongElements
from gradspec.findings.signature import EXCUSE_CASE, SHRINKS_TO_KNOWN, Rules, Signature
from gradspec.findings.traits import derivative_with
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.usage import Derivative


@dataclass(frozen=True)
class ActiveKnownFailure:
    """What a task needs to know of a live or flaky entry."""

    number: int
    """The entry's position among the entries of the run."""
    id: str
    reason: str
    condition: Condition
    seen: frozenset[str]
    at_miss: frozenset[str]
    """The entry's traits that the pinned case has at its wrong element."""
    extent: Extent = field(default_factory=Extent)
    pinned: Case | None = field(default=None, compare=False)
    """The pinned case, if it has just failed as the entry describes."""

    @staticmethod
    def of(number: int, entry: Entry, failure: Failure | None) -> "ActiveKnownFailure":
        own, extent = entry.condition, entry.extent or Extent()
        found = WrongElements(entry.case, failure).traits_at_miss if failure else None
        at_miss, pinned = own.traits.intersection(found or ()), entry.case if failure else None
        return ActiveKnownFailure(
            number, entry.id, entry.reason, own, entry.seen, at_miss, extent, pinned
        )

    @cached_property
    def signature(self) -> Signature:
        return self.condition.signature_with(self.pinned)

    @property
    def derivative(self) -> Derivative:
        return derivative_with(self.condition.traits)

    def has_traits_at_miss(self, wrong: WrongElements) -> bool:
        """Reject a case whose zero, say, lies away from the wrong element: that is chance."""
        found = wrong.traits_at_miss if self.at_miss and not self.extent.where else None
        return found is None or self.at_miss <= found


def unexplained(known: Iterable[ActiveKnownFailure], wrong: WrongElements) -> WrongElements | None:
    """Return the wrong elements that none of these entries explains. A case may hit several."""
    for entry in known:
        if not (rest := entry.extent.unexplained(entry.condition, wrong)):
            return None
        wrong = rest
    return wrong


def _explaining(
    known: Sequence[ActiveKnownFailure], wrong: WrongElements
) -> Sequence[ActiveKnownFailure]:
    """Return the first entry that explains every wrong element, or else all if they jointly do."""
    if alone := next((entry for entry in known if not unexplained([entry], wrong)), None):
        return [alone]
    return () if len(known) < 2 or unexplained(known, wrong) else known


class ActiveKnownFailures:
    """The active entries of one task, and how many cases each has excused or skipped."""

    def __init__(self, spec: str, live: Sequence[ActiveKnownFailure]) -> None:
        self.spec = spec
        self.live = live
        self.seen: dict[str, Sequence[ActiveKnownFailure]] = {m: [e] for e in live for m in e.seen}
        self.excused: defaultdict[Cell, Counter[int]] = defaultdict(Counter)
        self.skipped: defaultdict[Cell, Counter[int]] = defaultdict(Counter)

    def _covering(self, wrong: WrongElements, rules: Rules) -> list[ActiveKnownFailure]:
        failed = Signature.of_case(self.spec, wrong.case, wrong.failure)
        return [entry for entry in self.live if entry.signature.covers(failed, rules)]

    def excusing(self, wrong: WrongElements) -> Sequence[ActiveKnownFailure]:
        """Return the entries that excuse a failed case as it is, without shrinking."""
        fitting = [e for e in self._covering(wrong, EXCUSE_CASE) if e.has_traits_at_miss(wrong)]
        return _explaining(fitting, wrong)

    def excusing_finding(self, finding: Finding) -> Sequence[ActiveKnownFailure]:
        wrong = WrongElements(finding.case, finding.failure)
        fitting = self._covering(wrong, EXCUSE_CASE)
        if Condition.of(finding).is_of_any_op:  # Its case is a control, so its op means nothing.
            fitting = [entry for entry in fitting if entry.condition.is_of_any_op]
        return _explaining(fitting, wrong)

    def related(self, wrong: WrongElements) -> list[ActiveKnownFailure]:
        """Return the entries whose condition the case could meet after shrinking."""
        return self._covering(wrong, SHRINKS_TO_KNOWN)

    def is_within_extent(self, wrong: WrongElements) -> bool:
        return not unexplained(self.related(wrong), wrong)

    def exceeds_extent(self, wrong: WrongElements) -> bool:
        """Whether there are related entries, and they leave some wrong element unexplained."""
        return bool((related := self.related(wrong)) and unexplained(related, wrong))

    def by_fingerprint(self, wrong: WrongElements) -> Sequence[ActiveKnownFailure]:
        """Return the entries to which a case with this fingerprint was attributed before."""
        if not self.seen or self.exceeds_extent(wrong):
            return ()
        return self.seen.get(fingerprint(self.spec, wrong), ())

    def remember(self, wrong: WrongElements, known: Sequence[ActiveKnownFailure]) -> None:
        self.seen[fingerprint(self.spec, wrong)] = tuple(known)

    def applied(self, result: CellResult, has_findings: bool) -> CellResult:
        """Add the entries used in a cell to its result, which is `known` if nothing else failed."""
        skipped = self.skipped[result.cell]
        used = [e for e in self.live if e.number in self.excused[result.cell] + skipped]
        if not used:
            return result
        if skipped:
            note = f"{skipped.total()} cases were skipped to avoid a known crash or timeout"
            result = replace(result, notes=(*result.notes, note))
        result = replace(result, known=tuple(entry.id for entry in used))
        result = result.with_wrong(entry.derivative for entry in used)
        reason = "; ".join(dict.fromkeys(entry.reason for entry in used))
        return result if has_findings else replace(result, verdict="known", reason=reason)
