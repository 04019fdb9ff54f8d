"""Find what changed between two runs, and what cannot be compared."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeAlias

from gradspec.findings.cells import JUDGED
from gradspec.report.diff.faults import Fault, covers
from gradspec.report.diff.narrowing import narrowing, new_default, new_refusal, refused_features
from gradspec.report.gate import reaches
from gradspec.report.model import BackendRecord, EntryRecord, FindingRecord, Key, ResultRecord, Run
from gradspec.report.render.summary import clipped
from gradspec.report.score import absent_state, mode_order

_FAILING = ("fail", "known")
_WENT_FURTHER = " [a fault ended OLD's search earlier, so try --old-python]"


class Change(StrEnum):
    REGRESSION = "Regressions"
    FIX = "Fixes"
    LOST = "Lost coverage"
    STILL = "Still failing, though NEW did not draw the case"
    UNPROVED = "Not seen again, and not proved fixed"
    GAINED = "Gained coverage"
    MOVED = "In both runs, but met in other cells"
    OLDER = "In OLD too, though its search did not meet them"
    CONVENTION = "Changed conventions"
    UNCOMPARED = "Not compared"


class Replay(NamedTuple):
    change: Change
    """`FIX`, `STILL` or `UNPROVED`."""
    note: str
    site: str = ""
    """Where the case fails now, if it does. For an exception, that is its type and gist."""
    message: str = ""


Replayer: TypeAlias = Callable[[Fault, BackendRecord, str], Replay]
"""Runs the saved case of one run's fault on a backend of the other run, in a mode."""


class Side:
    """One backend in one run."""

    def __init__(self, run: Run, backend: BackendRecord) -> None:
        self.run, self.backend = run, backend
        self.results = {result.key: result for result in run.results_of(backend)}
        self.findings = {finding.id: finding for finding in run.findings_of(backend)}
        self.entries = {e.id: e for e in run.entries_of(backend) if e.state in ("live", "flaky")}
        self.features = {(x.spec, x.mode): x for x in run.features if x.backend == backend.name}
        self.asked: dict[str, set[Key]] = {}
        for key in backend.asked:
            self.asked.setdefault(key[0], set()).add(key)

    def faults(self, result: ResultRecord) -> list[Fault]:
        if result.verdict not in _FAILING:
            return []
        entries = (self.entries[id] for id in result.known if id in self.entries)
        return [*(self.findings[id] for id in result.findings), *entries]

    def has(self, fault: Fault, mode: str) -> bool:
        """Whether the run saw that fault in that mode, in whichever spec."""
        seen: list[Fault] = [*self.findings.values(), *self.entries.values()]
        return any(mode in other.modes and covers(other, fault) for other in seen)

    def has_replayed(self, fault: Fault, mode: str) -> bool:
        """Whether the run replayed that case in that mode as a known failure, and it passed."""
        program = [] if fault.is_of_user_code else fault.program
        return any(
            (entry.state, entry.id, entry.program) == ("fixed", fault.id, program)
            and mode == (entry.mode or min(entry.modes, key=mode_order, default=""))
            for entry in self.run.entries_of(self.backend)
        )


def _is_flaky(fault: Fault) -> bool:
    return fault.confirmed is False if isinstance(fault, FindingRecord) else fault.state == "flaky"


@dataclass
class RunDiff:
    old: Side
    new: Side
    replayer: Replayer | None = None
    old_replayer: Replayer | None = None
    """It runs the cases of NEW's findings on OLD's backend."""
    changes: dict[Change, dict[str, list[Key]]] = field(default_factory=dict)
    """For each kind of change, the affected cells by the description of the change."""
    findings: dict[str, FindingRecord] = field(default_factory=dict)
    """The finding behind each description in `changes` that has one."""
    compared: int = 0
    doubts: dict[str, str] = field(default_factory=dict)
    """The note on each new fault, from its first cell, so that the fault is listed once."""
    replays: dict[tuple[bool, str, str], Replay] = field(default_factory=dict)
    old_replays: dict[tuple[str, str], Replay] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for key in dict.fromkeys([*self.old.results, *self.new.results]):
            for change, what in self._changes(key):
                self.changes.setdefault(change, {}).setdefault(what, []).append(key)
        for change, what in self._pinned_cases():
            self.changes.setdefault(change, {}).setdefault(what, [])

    def _pinned_cases(self) -> Iterator[tuple[Change, str]]:
        """Follow the known failures that no case of OLD met, but whose pinned case failed there."""
        met = {id for result in self.old.results.values() for id in result.known}
        ended = ("fixed", "out of range")
        ids = {x.id for x in self.new.run.entries_of(self.new.backend) if x.state in ended}
        for entry in self.old.entries.values():
            if entry.id in ids - met and entry.mode:
                change, note, *_ = self._replay(entry, entry.mode)
                yield change, self._describe(entry, f" [{clipped(note, 240)}]")

    @cached_property
    def differences(self) -> list[str]:
        """The reasons why the two runs may have drawn different cases."""
        old, new = self.old.run, self.new.run
        pairs: dict[str, tuple[object, object]]
        pairs = {"seed": (old.seed, new.seed), "profile": (old.profile, new.profile)}
        for name in ("gradspec", "hypothesis"):
            pairs[f"{name} version"] = old.environment.get(name), new.environment.get(name)
        found = [f"{what} ({a} and {b})" for what, (a, b) in pairs.items() if a != b]
        # Checkouts share a version number, but only the later ones record features.
        if not found and "features" in old.model_fields_set ^ new.model_fields_set:
            found.append("the code of gradspec")
        return found

    @cached_property
    def has_same_cases(self) -> bool:
        """Whether both runs drew the same cases. A run of fewer specs gives each more cases."""
        return not self.differences and self.old.asked == self.new.asked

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
        """Whether the options of that run ask for the cell, supported or not."""
        old, new = self.old, self.new
        is_alike = old.asked.get(key[0]) == new.asked.get(key[0])
        is_alike &= old.run.profile == new.run.profile
        # No option asks for a further variant of a mode: it runs if the backend has it.
        is_variant = is_alike and key[1] not in side.backend.modes
        return is_variant or key in side.asked.get(key[0], ())

    def _gone(self, old: ResultRecord) -> tuple[Change, str]:
        if not self._is_expected(self.new, old.key):
            return Change.UNCOMPARED, f"only OLD selected them ({old.verdict})"
        if absent_state(self.new.backend, old.key) == "missing":
            return Change.LOST, f"{old.verdict} -> missing: NEW has no result"
        return Change.LOST, f"{old.verdict} -> unsupported: NEW lacks the mode or dtype"

    def _added(self, new: ResultRecord) -> Iterator[tuple[Change, str]]:
        if not self._is_expected(self.old, new.key):
            yield Change.UNCOMPARED, f"only NEW selected them ({new.verdict})"
        elif absent_state(self.old.backend, new.key) == "missing":
            yield Change.UNCOMPARED, f"OLD has no result ({new.verdict} in NEW)"
        else:
            yield from self._in_both(new.model_copy(update={"verdict": "unsupported"}), new)

    def _in_both(self, old: ResultRecord, new: ResultRecord) -> Iterator[tuple[Change, str]]:
        step = f"{old.verdict} -> {new.verdict}"
        if new.verdict not in JUDGED:
            if old.verdict in JUDGED:
                yield Change.LOST, f"{step}: {clipped(new.reason)}"
            return
        before, after = self.old.faults(old), self.new.faults(new)
        fresh = [fault for fault in after if not any(self._had(other, fault) for other in before)]
        gone = [f for f in before if not any(covers(f, x) or covers(x, f) for x in after)]
        was_failing, is_failing = old.verdict in _FAILING, new.verdict in _FAILING
        # A file that does not name the findings of its cells still shows which of them fail.
        if is_failing and not after:
            if not was_failing:
                yield Change.REGRESSION, step
        elif not was_failing or before:
            for fault in fresh:
                if self._fails_alike_in_old(fault, new.mode):
                    yield Change.OLDER, self._describe(fault)
                    continue
                # With different cases, chance decides which specs hit a fault of both runs.
                is_chance = not self.has_same_cases and self.old.has(fault, new.mode)
                doubt = self._rewording(fault, gone, new.mode)
                doubt = doubt or (_WENT_FURTHER if gone and new.cases > old.cases else "")
                what = self._describe(fault, self.doubts.setdefault(fault.id, doubt))
                yield Change.MOVED if is_chance else Change.REGRESSION, what
        gone_faults = [self._disappearance(x, new.mode) for x in gone if after or not is_failing]
        if was_failing and not (before or is_failing):
            gone_faults.append((Change.UNPROVED, f"{step}: OLD does not name the fault"))
        is_unexplained = any(change == Change.UNPROVED for change, _ in gone_faults)
        if old.verdict in JUDGED and (lost := self._narrowing(old, new, is_unexplained)):
            yield Change.LOST, f"{step}, but {clipped(lost)}"
        yield from gone_faults
        if old.verdict not in JUDGED and not is_failing:
            yield Change.GAINED, step
        has_changed = old.conventions and new.conventions and old.conventions != new.conventions
        if has_changed and not (self.differences or was_failing or is_failing):
            yield Change.CONVENTION, f"{', '.join(old.conventions)} -> {', '.join(new.conventions)}"

    def _fails_alike_in_old(self, fault: Fault, mode: str) -> bool:
        """The wrong numbers must be the same, or a fault that has become worse would be excused."""
        if not (self.old_replayer and isinstance(fault, FindingRecord)):
            return False
        if (key := (fault.id, mode)) not in self.old_replays:
            self.old_replays[key] = self.old_replayer(fault, self.old.backend, mode)
        replay = self.old_replays[key]
        return replay.change == Change.STILL and replay.message == fault.message

    def _rewording(self, new: Fault, gone: Sequence[Fault], mode: str) -> str:
        """Say so if a new exception may be an old one, since a release can reword its errors."""
        for old in gone if new.kind == "raised" else ():
            is_comparable = old.kind == "raised" and mode in old.modes
            if is_comparable and self._replay(old, mode).site == new.site:
                return f" [the saved case of {old.id} raises this now, so it may only be reworded]"
        return ""

    def _describe(self, fault: Fault, note: str = "") -> str:
        if isinstance(fault, EntryRecord):
            return f"{fault.id} (a known failure)  {fault.title}: {clipped(fault.reason)}{note}"
        what = f"{fault.id}  {fault.title}: {clipped(fault.message)}{note}"
        self.findings.setdefault(what, fault)
        return what

    def _had(self, old: Fault, new: Fault) -> bool:
        """Whether `new` is the fault `old` and, if both runs drew the same cases, no worse."""
        if (
            self.has_same_cases
            and isinstance(old, FindingRecord)
            and isinstance(new, FindingRecord)
        ):
            return covers(old, new) and reaches(old.severity, new.severity)
        return covers(old, new)

    def _narrowing(self, old: ResultRecord, new: ResultRecord, is_unexplained: bool) -> str | None:
        # A crash ends the search of a cell, so once it is fixed the same draw goes further.
        has_gone_further = old.verdict in _FAILING and new.cases > old.cases
        same_cases = self.has_same_cases and not has_gone_further
        before, after = (side.features.get((new.spec, new.mode)) for side in (self.old, self.new))
        refused = refused_features(before, after, same_cases)
        if same_cases:
            return narrowing(old, new) or (refused if new.is_narrowed else None)
        # A backend that starts to refuse just the failing cases must not seem to be right.
        is_less = bool(new.refusals) or not set(old.derivatives) <= set(new.derivatives)
        is_certain = refused or (is_unexplained and is_less)
        return new_default(old, new) or (new_refusal(old, new) if is_certain else None)

    def _disappearance(self, fault: Fault, mode: str) -> tuple[Change, str]:
        """Classify a fault that is gone from a cell. NEW may simply not have drawn its case."""
        if self.new.has(fault, mode):
            return Change.MOVED, self._describe(fault)
        # A pass proves something only in a mode in which that case failed in OLD.
        modes = [mode] if mode in fault.modes else fault.modes
        replays = [self._replay(fault, each) for each in modes]
        nothing = Replay(Change.UNPROVED, "OLD does not say in which mode it failed")
        change, note, *_ = min(replays, key=lambda x: x.change == Change.FIX, default=nothing)
        return change, self._describe(fault, f" [{clipped(note, 240)}]")

    def _has_passed_again(self, fault: Fault, mode: str) -> bool:
        """A step has one check for each seed, so the new run may have repeated the failed one."""
        seed = fault.seed if isinstance(fault, EntryRecord) else self.old.run.seed
        own = (x for x in self.new.results.values() if (x.spec, x.mode) == (fault.spec, mode))
        return seed == self.new.run.seed and any(result.summary for result in own)

    def _replay(self, fault: Fault, mode: str) -> Replay:
        key = isinstance(fault, EntryRecord), fault.id, mode
        if key in self.replays:
            return self.replays[key]
        if self.new.has_replayed(fault, mode):
            replay = Replay(Change.FIX, "NEW replayed its case as a known failure, and it passed")
        elif self._has_passed_again(fault, mode):
            replay = Replay(Change.FIX, "NEW checked the step with the same seed, and it passed")
        elif self.replayer:
            replay = self.replayer(fault, self.new.backend, mode)
        else:
            replay = Replay(Change.UNPROVED, "not replayed")
        if replay.change == Change.FIX and _is_flaky(fault):
            replay = Replay(Change.UNPROVED, "its case passes, but did not always fail in OLD")
        return self.replays.setdefault(key, replay)


def compare(
    old: Run, new: Run, replayer: Replayer | None = None, old_replayer: Replayer | None = None
) -> list[RunDiff]:
    """Compare the backends of the same name, or the two backends if each run has only one."""
    pairs = [(a, b) for a in old.backends for b in new.backends if a.name == b.name]
    if len(old.backends) == len(new.backends) == 1:
        pairs = [(old.backends[0], new.backends[0])]
    return [RunDiff(Side(old, a), Side(new, b), replayer, old_replayer) for a, b in pairs]
