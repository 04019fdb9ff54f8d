"""What changed between two runs, and what could not be compared."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from gradspec.engine.cells import JUDGED
from gradspec.report.faults import Fault, covers
from gradspec.report.model import Backend, Entry, Key, Result, Run
from gradspec.report.score import absent_state
from gradspec.report.summary import clipped

_FAILING = ("fail", "known")


class Change(StrEnum):
    REGRESSION = "Regressions"
    FIX = "Fixes"
    LOST = "Lost coverage"
    GAINED = "Gained coverage"
    MOVED = "In both runs, but met in other cells"
    CONVENTION = "Changed conventions"
    UNCOMPARED = "Not compared"


class Side:
    """One backend in one run."""

    def __init__(self, run: Run, backend: Backend) -> None:
        self.run, self.backend = run, backend
        self.results = {result.key: result for result in run.results_of(backend)}
        self.findings = {finding.id: finding for finding in run.findings_of(backend)}
        self.entries = {e.id: e for e in run.entries_of(backend) if e.state in ("live", "flaky")}
        self.asked: dict[str, set[Key]] = {}
        for key in backend.asked:
            self.asked.setdefault(key[0], set()).add(key)

    def faults(self, result: Result) -> list[Fault]:
        if result.verdict not in _FAILING:
            return []
        entries = (self.entries[id] for id in result.known if id in self.entries)
        return [*(self.findings[id] for id in result.findings), *entries]

    def has(self, fault: Fault, mode: str) -> bool:
        """Whether the run saw that fault in that mode, in whichever spec."""
        seen: list[Fault] = [*self.findings.values(), *self.entries.values()]
        return any(mode in other.modes and covers(other, fault) for other in seen)


def _describe(fault: Fault) -> str:
    if isinstance(fault, Entry):
        return f"{fault.id} (a known failure)  {fault.title}: {clipped(fault.reason)}"
    return f"{fault.id}  {fault.title}: {clipped(fault.message)}"


def _narrowing(old: Result, new: Result) -> str | None:
    """What the new result left out that the old one had."""
    if dropped := [kind for kind in old.derivatives if kind not in new.derivatives]:
        return f"no longer judged: {', '.join(dropped)}"
    refusals = [*new.refusals] * (not old.refusals) + [*new.declined] * (not old.declined)
    return next(iter([note for note in new.pinned if note not in old.pinned] + refusals), None)


@dataclass
class Comparison:
    old: Side
    new: Side
    changes: dict[Change, dict[str, list[Key]]] = field(default_factory=dict)
    """For each kind of change, the cells by what happened to them."""
    compared: int = 0

    def __post_init__(self) -> None:
        for key in dict.fromkeys([*self.old.results, *self.new.results]):
            for change, what in self._changes(key):
                self.changes.setdefault(change, {}).setdefault(what, []).append(key)

    @property
    def differences(self) -> list[str]:
        """Why the two runs may have drawn different cases."""
        old, new = self.old.run, self.new.run
        pairs = {
            "seed": (old.seed, new.seed),
            "profile": (old.profile, new.profile),
            **{
                f"{name} version": (old.environment.get(name), new.environment.get(name))
                for name in ("gradspec", "hypothesis")
            },
        }
        return [f"{what} ({a} and {b})" for what, (a, b) in pairs.items() if a != b]

    def _changes(self, key: Key) -> Iterator[tuple[Change, str]]:
        old, new = self.old.results.get(key), self.new.results.get(key)
        if old and new:
            self.compared += new.verdict in JUDGED
            yield from self._in_both(old, new)
        elif old and old.verdict in JUDGED:
            yield self._gone(old)
        elif new and new.verdict in JUDGED:
            yield from self._added(new)

    def _is_expected(self, side: Side, key: Key) -> bool:
        """Whether its options would have had that side run the cell, if it could."""
        old, new = self.old, self.new
        is_alike = old.asked.get(key[0]) == new.asked.get(key[0])
        is_alike &= old.run.profile == new.run.profile
        # A further variant is asked for by no option, and runs if the backend has it.
        is_variant = is_alike and key[1] not in side.backend.modes
        return is_variant or key in side.asked.get(key[0], ())

    def _gone(self, old: Result) -> tuple[Change, str]:
        if not self._is_expected(self.new, old.key):
            return Change.UNCOMPARED, f"only OLD selected them ({old.verdict})"
        if absent_state(self.new.backend, old.key) == "missing":
            return Change.LOST, f"{old.verdict} -> missing: NEW has no result"
        return Change.LOST, f"{old.verdict} -> unsupported: NEW lacks the mode or dtype"

    def _added(self, new: Result) -> Iterator[tuple[Change, str]]:
        if not self._is_expected(self.old, new.key):
            yield Change.UNCOMPARED, f"only NEW selected them ({new.verdict})"
        elif absent_state(self.old.backend, new.key) == "missing":
            yield Change.UNCOMPARED, f"OLD has no result ({new.verdict} in NEW)"
        else:
            yield from self._in_both(new.model_copy(update={"verdict": "unsupported"}), new)

    def _in_both(self, old: Result, new: Result) -> Iterator[tuple[Change, str]]:
        step = f"{old.verdict} -> {new.verdict}"
        if new.verdict not in JUDGED:
            if old.verdict in JUDGED:
                yield Change.LOST, f"{step}: {clipped(new.reason)}"
            return
        before, after = self.old.faults(old), self.new.faults(new)
        fresh = [fault for fault in after if not any(covers(other, fault) for other in before)]
        gone = [f for f in before if not any(covers(f, x) or covers(x, f) for x in after)]
        was_failing, is_failing = old.verdict in _FAILING, new.verdict in _FAILING
        # A file that does not name the findings of its cells still shows which of them fail.
        if is_failing and not after:
            yield from [(Change.REGRESSION, step)] * (not was_failing)
        elif not was_failing or before:
            yield from self._met(Change.REGRESSION, fresh, self.old, new)
        narrowing = _narrowing(old, new) if old.verdict in JUDGED else None
        if narrowing and (gone or was_failing > is_failing or not self.differences):
            yield Change.LOST, f"{step}, but {clipped(narrowing)}"
        elif was_failing and not before:
            yield from [(Change.FIX, step)] * (not is_failing)
        elif after or not is_failing:
            yield from self._met(Change.FIX, gone, self.new, new)
        if old.verdict not in JUDGED and not is_failing:
            yield Change.GAINED, step
        has_changed = old.conventions and new.conventions and old.conventions != new.conventions
        if has_changed and not (self.differences or was_failing or is_failing):
            yield Change.CONVENTION, f"{', '.join(old.conventions)} -> {', '.join(new.conventions)}"

    def _met(
        self, change: Change, faults: Sequence[Fault], other: Side, result: Result
    ) -> Iterator[tuple[Change, str]]:
        """With other cases, it is luck which specs meet a fault that both runs have."""
        is_drawn_anew = bool(self.differences) or self.old.run.specs != self.new.run.specs
        for fault in faults:
            is_luck = is_drawn_anew and other.has(fault, result.mode)
            yield Change.MOVED if is_luck else change, _describe(fault)


def compare(old: Run, new: Run) -> list[Comparison]:
    """Backends are paired by name, or else the only one of each run."""
    pairs = [(a, b) for a in old.backends for b in new.backends if a.name == b.name]
    if len(old.backends) == len(new.backends) == 1:
        pairs = [(old.backends[0], new.backends[0])]
    return [Comparison(Side(old, a), Side(new, b)) for a, b in pairs]
