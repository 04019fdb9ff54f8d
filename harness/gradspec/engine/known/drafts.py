"""Draft the known-failure entries that would excuse every failed case of a run.

One entry for each reported finding is not enough. A finding that was merged into another gets its
own entry. A case that was attributed to a finding without shrinking widens the extent of that
finding's entry, and is listed by fingerprint if it does not match the entry as it is.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from gradspec.backends.session import Session
from gradspec.engine.known.active import ActiveKnownFailure, ActiveKnownFailures, unexplained
from gradspec.engine.known.measuring import measured
from gradspec.engine.known.nearby import failing_dtypes, failing_neighbours
from gradspec.findings.finding import Finding, total_size
from gradspec.findings.known.condition import Condition
from gradspec.findings.known.entry import Entry, range_of, unused_id
from gradspec.findings.known.extent import ORDER, Extent
from gradspec.findings.known.fingerprints import fingerprint
from gradspec.findings.known.wrong_elements import Trigger, WrongElements, is_unary, only_node
from gradspec.findings.signature import ANY, MERGE_DRAFTS

_STRUCTURES_FOR_A_FACTOR = 3
"""A factor may depend on a shape or an option, so it is kept only if this many structures agree."""
_STRUCTURES_FOR_AN_OPTION = 5
_CASES_FOR_LARGEST_ERROR = 40
"""With fewer cases, the largest error of the fault has probably not been seen."""


@dataclass
class _Draft:
    entry: Entry
    pinned: WrongElements
    samples: list[WrongElements]
    """The wrong elements that the extent must explain, with those of the pinned case first."""
    attributed: list[WrongElements] = field(default_factory=list)

    def measure(self) -> None:
        extent = measured(self.entry.condition, self.pinned, self.samples)
        self.entry = replace(self.entry, extent=extent)


class Drafts:
    """The drafted entries of one task."""

    def __init__(self, session: Session, known: ActiveKnownFailures) -> None:
        self.session = session
        self.known = known
        self.drafts: dict[int, _Draft] = {}
        """The keys are negative, so that they differ from the numbers of the run's entries."""

    def add(self, finding: Finding, repeats: bool) -> None:
        pinned, own = WrongElements(finding.case, finding.failure), Condition.of(finding)
        near: list[WrongElements] = []
        if repeats:
            with self.session.own_hangs():
                own = replace(own, dtypes=failing_dtypes(self.session, own, pinned))
                near = failing_neighbours(self.session, own, pinned, all_gradients=True)
        versions, reason = range_of(self.session.target.version), finding.failure.message
        entry = Entry(finding.id, finding.backend, versions, reason, own, finding.case, not repeats)
        first, *others = (unexplained(self.known.related(x), x) for x in (pinned, *near))
        draft = _Draft(entry, pinned, [first or pinned, *filter(None, others)])
        draft.measure()
        self.drafts[-1 - len(self.drafts)] = draft

    def attribute(self, finding: Finding, wrong: WrongElements) -> None:
        draft = next(draft for draft in self.drafts.values() if draft.entry.case is finding.case)
        own = draft.entry.condition
        own = own.joined(replace(own, dtypes=(wrong.case.runnable.dtype,)))
        draft.entry = replace(draft.entry, condition=own)
        draft.attributed.append(wrong)

    def entries(self) -> list[Entry]:
        self._widen()
        known, entries = self._known_and_drafted(), []
        for draft in self.drafts.values():
            cases = draft.attributed
            seen = frozenset(fingerprint(known.spec, x) for x in cases if not known.excusing(x))
            structures = len({id(x.case.runnable) for x in cases if only_node(x.case)})
            entries.append(replace(draft.entry, seen=seen, structures=structures, cases=len(cases)))
        return entries

    def _known_and_drafted(self) -> ActiveKnownFailures:
        new = (ActiveKnownFailure.of(n, x.entry, x.pinned.failure) for n, x in self.drafts.items())
        return ActiveKnownFailures(self.known.spec, [*self.known.live, *new])

    def _widen(self) -> None:
        """Widen the extents over the attributed wrong elements that no other entry explains."""
        known = self._known_and_drafted()
        for number, draft in self.drafts.items():
            for wrong in draft.attributed:
                related = known.related(wrong)
                if not (drafted := [e.number for e in related if e.number in self.drafts]):
                    continue
                chosen = number if number in drafted else drafted[0]
                if self.drafts[chosen].entry.condition.is_of_any_op and not only_node(wrong.case):
                    continue
                if rest := unexplained((e for e in related if e.number != chosen), wrong):
                    self.drafts[chosen].samples.append(rest)
        for draft in self.drafts.values():
            draft.measure()


def merge_drafts(entries: Iterable[Entry], confirmed: dict[str, bool]) -> list[Entry]:
    """Merge each draft into a simpler one of the same fault. Their order does not matter."""

    def complexity(entry: Entry) -> tuple[object, ...]:
        case, own = entry.case, entry.condition
        order = (entry.is_flaky, len(own.traits), case.mode.complexity, entry.id not in confirmed)
        return (entry.backend, *order, total_size(case), entry.id, entry.reason, repr(case))

    marked = (x if confirmed.get(x.id, True) else replace(x, is_flaky=True) for x in entries)
    kept: list[Entry] = []
    for entry in sorted(marked, key=complexity):
        if (index := next((n for n, x in enumerate(kept) if _absorbs(x, entry)), None)) is None:
            kept.append(replace(entry, id=unused_id(entry.id, [other.id for other in kept])))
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
    kept = [replace(entry, extent=_supported_extent(entry)) for entry in kept]
    return sorted(kept, key=lambda e: (e.backend, e.condition.spec or "", sorted(e.condition.ops)))


def _absorbs(entry: Entry, other: Entry) -> bool:
    own, others = entry.condition, other.condition
    if entry.backend != other.backend or not own.signature.covers(others.signature, MERGE_DRAFTS):
        return False
    if entry.pinned or other.pinned:
        return own.kind == others.kind
    # A gross fault at zero must not widen the entry of a slight one that needs no zero.
    is_within = (entry.extent or Extent()).covers(other.extent or Extent())
    return own.traits == others.traits or is_within


def _supported_extent(entry: Entry) -> Extent | None:
    """Loosen each restriction of the extent that rests on too few cases."""
    own, extent = entry.condition, entry.extent
    if not extent or own.kind == "raised":
        return None
    has_one_structure = own.spec or (own.ops and is_unary(entry.case))
    if not has_one_structure and entry.structures < _STRUCTURES_FOR_A_FACTOR:
        extent = replace(extent, factor=None)
    if entry.structures < _STRUCTURES_FOR_AN_OPTION:
        extent = replace(extent, options=frozenset())
    if extent.factor is None and extent.largest_error and entry.cases < _CASES_FOR_LARGEST_ERROR:
        extent = replace(extent, largest_error=float(f"{min(ORDER * extent.largest_error, 1):.2g}"))
    implied = {Trigger(ANY, x.trait) for x in extent.where if x.argument != ANY}
    return replace(extent, where=extent.where - implied)
