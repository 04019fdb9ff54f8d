"""Live entries at work in one task."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from gradspec.findings.cells import Cell, CellResult
from gradspec.findings.finding import Finding
from gradspec.findings.known.condition import Condition, case_traits, traits_at_miss
from gradspec.findings.known.entry import Entry
from gradspec.findings.known.extent import Extent, unexplained
from gradspec.findings.known.fingerprints import fingerprint
from gradspec.findings.known.wrong_elements import Masks, WrongElements
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case


@dataclass(frozen=True)
class ActiveKnownFailure:
    """As much of a live entry as a task needs."""

    number: int
    """Its position among the entries of the run."""
    id: str
    reason: str
    condition: Condition
    seen: frozenset[str]
    at_miss: frozenset[str]
    """The traits that the pinned case has at the very element that is wrong."""
    extent: Extent = field(default_factory=Extent)
    pinned: Case | None = field(default=None, compare=False)
    """None unless it has just failed as the entry says."""

    @staticmethod
    def of(number: int, entry: Entry, failure: Failure | None) -> "ActiveKnownFailure":
        own = entry.condition
        at_miss = ((failure and traits_at_miss(entry.case, failure)) or frozenset()) & own.traits
        extent, pinned = entry.extent or Extent(), entry.case if failure else None
        return ActiveKnownFailure(
            number, entry.id, entry.reason, own, entry.seen, at_miss, extent, pinned
        )

    def matches_unshrunk(self, spec: str, case: Case, failure: Failure) -> bool:
        """A zero somewhere else than at the wrong element is likely to be there by chance."""
        if not self.condition.matches(spec, case, failure):
            return False
        found = traits_at_miss(case, failure) if self.at_miss and not self.extent.where else None
        return found is None or self.at_miss <= found


def left_by(excuses: Iterable[ActiveKnownFailure], wrong: WrongElements) -> Masks:
    return unexplained(((excuse.condition, excuse.extent) for excuse in excuses), wrong)


def _needed(
    excuses: Sequence[ActiveKnownFailure], wrong: WrongElements
) -> Sequence[ActiveKnownFailure]:
    """Those that together explain every wrong element, or none."""
    if alone := next((excuse for excuse in excuses if not left_by([excuse], wrong)), None):
        return [alone]
    return () if len(excuses) < 2 or left_by(excuses, wrong) else excuses


class ActiveKnownFailures:
    def __init__(self, spec: str, live: Sequence[ActiveKnownFailure]) -> None:
        self.spec = spec
        self.live = live
        self.seen: dict[str, Sequence[ActiveKnownFailure]] = {m: [e] for e in live for m in e.seen}
        self.excused: defaultdict[Cell, Counter[int]] = defaultdict(Counter)
        self.skipped: defaultdict[Cell, Counter[int]] = defaultdict(Counter)

    def matching(self, case: Case, failure: Failure) -> Sequence[ActiveKnownFailure]:
        fitting = [e for e in self.live if e.matches_unshrunk(self.spec, case, failure)]
        return _needed(fitting, WrongElements(case, failure))

    def related(self, wrong: WrongElements) -> list[ActiveKnownFailure]:
        """Those that shrinking could bring the case to match, without taking ops out of it."""
        case, symptom = wrong.case, wrong.failure.symptom
        alike = [e for e in self.live if e.condition.symptom == symptom]
        alike = [e for e in alike if e.condition.has_subject(self.spec, case)]
        found = case_traits(case, wrong.failure) if alike else frozenset()
        return [e for e in alike if e.condition.is_within(case) and e.condition.traits <= found]

    def may_explain(self, case: Case, failure: Failure) -> bool:
        wrong = WrongElements(case, failure)
        return not left_by(self.related(wrong), wrong)

    def is_beyond(self, case: Case, failure: Failure) -> bool:
        """Whether there are entries about such cases, and this failure is not within them."""
        wrong = WrongElements(case, failure)
        return bool((related := self.related(wrong)) and left_by(related, wrong))

    def recalling(self, case: Case, failure: Failure) -> Sequence[ActiveKnownFailure]:
        """Those to which a case like this one has been put down before."""
        if not self.seen or self.is_beyond(case, failure):
            return ()
        return self.seen.get(fingerprint(self.spec, WrongElements(case, failure)), ())

    def remember(self, case: Case, failure: Failure, excuses: Sequence[ActiveKnownFailure]) -> None:
        self.seen[fingerprint(self.spec, WrongElements(case, failure))] = tuple(excuses)

    def of_finding(self, finding: Finding) -> Sequence[ActiveKnownFailure]:
        """A general finding's case is a control, whose op says nothing."""
        is_of_any_op = Condition.of(finding).is_of_any_op
        own = (e for e in self.live if e.condition.is_of_any_op or not is_of_any_op)
        case, failure = finding.case, finding.failure
        fitting = [e for e in own if e.condition.matches(self.spec, case, failure)]
        return _needed(fitting, WrongElements(case, failure))

    def applied(self, result: CellResult, has_findings: bool) -> CellResult:
        skipped = self.skipped[result.cell]
        used = [e for e in self.live if e.number in self.excused[result.cell] + skipped]
        if not used:
            return result
        note = f"{skipped.total()} cases were not run, to spare a known crash or timeout"
        notes = (*result.notes, *[note] * bool(skipped))
        result = replace(result, known=tuple(excuse.id for excuse in used), notes=notes)
        reason = "; ".join(dict.fromkeys(excuse.reason for excuse in used))
        return result if has_findings else replace(result, verdict="known", reason=reason)
