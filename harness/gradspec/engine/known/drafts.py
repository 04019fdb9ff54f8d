"""The entries that would excuse every failed case of a run.

A finding is not enough for that. Others are merged into it, and cases are put down to it without
being shrunk. The first get entries of their own, and the second are listed by fingerprint.
"""

from collections.abc import Iterable
from dataclasses import replace

from gradspec.backends.dialect import Dialect
from gradspec.engine.findings import Finding
from gradspec.engine.known.condition import Condition, fingerprint
from gradspec.engine.known.entry import Entry, only
from gradspec.engine.known.excuses import Excuse
from gradspec.engine.known.writing import free_id
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case


class Drafts:
    """Those of one task."""

    def __init__(self, spec: str, dialect: Dialect) -> None:
        self.spec = spec
        self.versions = only(dialect.version)
        self.drafted: list[tuple[Finding, Entry]] = []

    @property
    def entries(self) -> list[Entry]:
        return [entry for _, entry in self.drafted]

    def add(self, finding: Finding, repeats: bool) -> None:
        reason, condition = finding.failure.message, Condition.of(finding)
        entry = Entry(finding.id, finding.backend, self.versions, reason, condition, finding.case)
        self.drafted.append((finding, replace(entry, is_flaky=not repeats)))

    def put_down(self, finding: Finding, case: Case, failure: Failure) -> None:
        index = next(i for i, (own, _) in enumerate(self.drafted) if own.case is finding.case)
        own, entry = self.drafted[index]
        in_this_dtype = replace(entry.condition, dtypes=(case.setup.dtype,))
        entry = replace(entry, condition=entry.condition.joined(in_this_dtype))
        self.drafted[index] = own, entry
        excuses = (Excuse.of(0, other, found.failure) for found, other in self.drafted)
        if not any(excuse.matches_unshrunk(self.spec, case, failure) for excuse in excuses):
            seen = entry.seen | {fingerprint(self.spec, case, failure)}
            self.drafted[index] = own, replace(entry, seen=seen)


def folded(entries: Iterable[Entry], confirmed: dict[str, bool]) -> list[Entry]:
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
        for index, other in enumerate(kept):
            if other.backend == entry.backend and other.condition.is_like(entry.condition):
                condition = other.condition.joined(entry.condition)
                kept[index] = replace(other, condition=condition, seen=other.seen | entry.seen)
                break
        else:
            kept.append(replace(entry, id=free_id(entry.id, [other.id for other in kept])))
    return sorted(kept, key=lambda e: (e.backend, e.condition.spec or "", sorted(e.condition.ops)))
