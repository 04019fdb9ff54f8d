"""The entries that would excuse every failed case of a run.

A finding is not enough for that. Others are merged into it, and cases are put down to it without
being shrunk. The first get entries of their own. The second widen the extent of its entry, and are
listed by fingerprint if they do not match it as they are.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from gradspec.backends.session import Session
from gradspec.engine.known.active import ActiveKnownFailure, ActiveKnownFailures, left_by
from gradspec.engine.known.measuring import (
    Sample,
    dtypes_at_fault,
    has_no_choices,
    measured,
    neighbours,
)
from gradspec.findings.finding import Finding
from gradspec.findings.known.condition import Condition
from gradspec.findings.known.entry import Entry, only
from gradspec.findings.known.extent import ORDER, Extent
from gradspec.findings.known.fingerprints import fingerprint
from gradspec.findings.known.writing import free_id
from gradspec.findings.known.wrong_elements import ANY_ARGUMENT, Trigger, WrongElements, only_node
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case

_FEWEST_STRUCTURES = 3
"""A factor may depend on a shape or an option, so it is kept only if so many structures had it."""
_FEWEST_WITH_AN_OPTION = 5
_FEWEST_CASES = 40
"""With fewer, the largest error of the fault has probably not been seen."""


@dataclass
class _Draft:
    entry: Entry
    pinned: WrongElements
    samples: list[Sample]
    attribute: list[WrongElements] = field(default_factory=list)

    def excuse(self, number: int) -> ActiveKnownFailure:
        return ActiveKnownFailure.of(number, self.entry, self.pinned.failure)

    def measure(self) -> None:
        extent = measured(self.entry.condition, self.pinned, self.samples)
        self.entry = replace(self.entry, extent=extent)


class Drafts:
    """Those of one task."""

    def __init__(self, session: Session, live: ActiveKnownFailures) -> None:
        self.session = session
        self.live = live
        self.drafted: list[_Draft] = []

    def add(self, finding: Finding, repeats: bool) -> None:
        pinned, own = WrongElements(finding.case, finding.failure), Condition.of(finding)
        near: list[WrongElements] = []
        if repeats:
            with self.session.own_hangs():
                own = replace(own, dtypes=dtypes_at_fault(self.session, own, pinned))
                near = neighbours(self.session, own, pinned, is_new=True)
        versions, reason = only(self.session.target.version), finding.failure.message
        entry = Entry(finding.id, finding.backend, versions, reason, own, finding.case, not repeats)
        first, *others = ((x, left_by(self.live.related(x), x)) for x in (pinned, *near))
        samples = [(pinned, first[1] or pinned.masks), *(sample for sample in others if sample[1])]
        self.drafted.append(_Draft(entry, pinned, samples))
        self.drafted[-1].measure()

    def attribute(self, finding: Finding, case: Case, failure: Failure) -> None:
        draft = next(draft for draft in self.drafted if draft.entry.case is finding.case)
        own = draft.entry.condition
        own = own.joined(replace(own, dtypes=(case.runnable.dtype,)))
        draft.entry = replace(draft.entry, condition=own)
        draft.attribute.append(WrongElements(case, failure))

    def entries(self) -> list[Entry]:
        self._widen()
        excuses, entries = self._with_live(), []
        for draft in self.drafted:
            loose = (x for x in draft.attribute if not excuses.matching(x.case, x.failure))
            seen = frozenset(fingerprint(self.live.spec, wrong) for wrong in loose)
            own = (x.case.runnable for x in draft.attribute if only_node(x.case))
            structures = len(set(map(id, own)))
            entries.append(
                replace(draft.entry, seen=seen, structures=structures, cases=len(draft.attribute))
            )
        return entries

    def _with_live(self) -> ActiveKnownFailures:
        drafted = (draft.excuse(-1 - n) for n, draft in enumerate(self.drafted))
        return ActiveKnownFailures(self.live.spec, [*self.live.live, *drafted])

    def _widen(self) -> None:
        """An entry takes in those wrong elements of its cases that no other entry explains."""
        excuses = self._with_live()
        for draft in self.drafted:
            for wrong in draft.attribute:
                related = excuses.related(wrong)
                takers = [self.drafted[-1 - e.number] for e in related if e.number < 0]
                taker = next((x for x in takers if x is draft), next(iter(takers), None))
                if taker and (not taker.entry.condition.is_of_any_op or only_node(wrong.case)):
                    others = (
                        e
                        for e in related
                        if e.number >= 0 or self.drafted[-1 - e.number] is not taker
                    )
                    if left := left_by(others, wrong):
                        taker.samples.append((wrong, left))
        for draft in self.drafted:
            draft.measure()


def merge_drafts(entries: Iterable[Entry], confirmed: dict[str, bool]) -> list[Entry]:
    """Each goes into a plainer one that is like it. The order given does not matter."""

    def plainness(entry: Entry) -> tuple[object, ...]:
        case, own = entry.case, entry.condition
        size = sum(array.size for array in case.values.values())
        order = (entry.is_flaky, len(own.traits), case.mode.complexity, entry.id not in confirmed)
        return (entry.backend, *order, size, entry.id, entry.reason, repr(case))

    doubted = (
        entry if confirmed.get(entry.id, True) else replace(entry, is_flaky=True)
        for entry in entries
    )
    kept: list[Entry] = []
    for entry in sorted(doubted, key=plainness):
        if (index := next((n for n, x in enumerate(kept) if _takes(x, entry)), None)) is None:
            kept.append(replace(entry, id=free_id(entry.id, [other.id for other in kept])))
            continue
        other = kept[index]
        kept[index] = replace(
            other,
            condition=other.condition.joined(entry.condition),
            extent=other.extent and entry.extent and other.extent.joined(entry.extent),
            seen=other.seen | entry.seen,
            structures=other.structures + entry.structures,
            cases=other.cases + entry.cases,
        )
    kept = [_settled(entry) for entry in kept]
    return sorted(kept, key=lambda e: (e.backend, e.condition.spec or "", sorted(e.condition.ops)))


def _takes(entry: Entry, other: Entry) -> bool:
    """A gross fault at zero must not widen the entry of a slight one that needs no zero."""
    if entry.backend != other.backend or not entry.condition.is_like(other.condition):
        return False
    own, others = entry.extent or Extent(), other.extent or Extent()
    return entry.condition.traits == other.condition.traits or own.covers(others)


def _settled(entry: Entry) -> Entry:
    """With no more in its extent than the drafted cases can show."""
    if not (extent := entry.extent) or entry.condition.kind == "raised":
        return replace(entry, extent=None)
    is_fixed = entry.condition.spec or (entry.condition.ops and has_no_choices(entry.case))
    if not is_fixed and entry.structures < _FEWEST_STRUCTURES:
        extent = replace(extent, factor=None)
    if entry.structures < _FEWEST_WITH_AN_OPTION:
        extent = replace(extent, options=frozenset())
    if extent.factor is None and extent.largest_error and entry.cases < _FEWEST_CASES:
        extent = replace(extent, largest_error=float(f"{min(ORDER * extent.largest_error, 1):.2g}"))
    named = {Trigger(ANY_ARGUMENT, x.trait) for x in extent.where if x.argument != ANY_ARGUMENT}
    return replace(entry, extent=replace(extent, where=extent.where - named))
