"""Decide the status of each entry in a run, by replaying its pinned case if the entry applies."""

import difflib
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from gradspec.backends.session import Session
from gradspec.codegen.target import Target
from gradspec.engine.jobs import Jobs, session_for
from gradspec.engine.known.active import ActiveKnownFailure
from gradspec.engine.known.measuring import inferred
from gradspec.engine.known.pinned import has_same_error
from gradspec.engine.replay import replay
from gradspec.engine.tasks import Settings
from gradspec.errors import CannotRun, unknown
from gradspec.findings.known.condition import Condition
from gradspec.findings.known.entry import Entry
from gradspec.findings.known.extent import ORDER, Extent
from gradspec.findings.known.migration import drafted_miss
from gradspec.findings.known.wrong_elements import WrongElements, relative_error
from gradspec.findings.signature import ANY, EXCUSE_CASE, Signature
from gradspec.findings.traits import SECOND_FAULT
from gradspec.oracle.comparison import Outcome
from gradspec.oracle.expectation import Unjudgeable
from gradspec.oracle.failure import Failure
from gradspec.program.saved import BadCase
from gradspec.spec.catalogue import defined_ops
from gradspec.spec.defined.saved import redefined
from gradspec.spec.language.builtins import OPERATORS
from gradspec.spec.loader import Spec
from refgrad import OPS

State = Literal["live", "flaky", "fixed", "changed", "unjudged", "out of range", "not selected"]
STALE = ("fixed", "changed", "unjudged")
"""The states that fail a run."""
_NO_LONGER_FAILS = "its pinned case no longer fails"
_TRIES_TO_CRASH = 3
"""Corrupted memory may crash one run, and raise or give a wrong number in the next."""
_MISSPELLED = 0.8
"""How similar a backend's name must be to count as a typo, and not as another backend."""
_ADDED_OPS = ("add", "subtract", "multiply")
"""The ops that the generator may add around any other."""


@dataclass(frozen=True)
class KnownStatus:
    entry: Entry
    state: State
    message: str = ""
    active: ActiveKnownFailure | None = field(default=None, metadata={"key": "excuse"})
    """Set if the entry excuses failures in this run."""


def known_statuses(
    entries: Sequence[Entry],
    specs: Sequence[Spec],
    targets: Mapping[str, Target],
    settings: Settings,
    jobs: Jobs,
) -> list[KnownStatus]:
    """Return the status of each entry, after replaying those that apply to the run.

    An entry for a user's function or step is "not selected" until the task of its spec has run.
    """
    found: dict[int, KnownStatus] = {}
    entries = [_with_backend_name(entry, targets) for entry in entries]
    calls, ops = [], set(_reachable_ops(specs)) if entries else set()
    defined = defined_ops(specs) if entries else []
    for number, entry in sorted(enumerate(entries), key=lambda pair: pair[1].backend):
        target, misfit = targets.get(entry.backend), None
        try:
            # The run's own definition of an op says what is right, and not the pinned one.
            case = redefined(entry.case, defined)
        except BadCase as bad:
            case, misfit = entry.case, f"its pinned case does not fit the op's spec: {bad.cause}"
        entry = replace(entry, case=case) if case and case is not entry.case else entry
        if not target and difflib.get_close_matches(entry.backend, targets, cutoff=_MISSPELLED):
            message = unknown("backend", entry.backend, targets)
            found[number] = KnownStatus(entry, "not selected", message)
        elif target and misfit:
            found[number] = KnownStatus(entry, "unjudged", misfit)
        elif (
            not (target and case)
            or entry.pinned
            or not _is_selected(entry.condition, specs, ops, target, settings)
        ):
            found[number] = KnownStatus(entry, "not selected")
        elif not (entry.holds_for(target.version) or entry.names_one_version):
            found[number] = KnownStatus(entry, "out of range", _other_version(entry, target))
        else:
            calls.append((number, entry, target, settings.timeout))
    for index, status in jobs.map(_replay_entry, calls):
        number, entry, target, _ = calls[index]
        # A job returns a copy of the entry.
        found[number] = in_version(replace(status, entry=entry), target)
    return [found[number] for number in range(len(entries))]


def in_version(status: KnownStatus, target: Target) -> KnownStatus:
    """Keep an entry for another version only if it names a single one, and still holds here."""
    entry = status.entry
    if entry.holds_for(target.version) or (entry.names_one_version and status.state not in STALE):
        return status
    # The entry is still true of its own version, so it need not be deleted.
    what = _NO_LONGER_FAILS if status.state == "fixed" else status.message
    where = f", where {what}" if entry.names_one_version else ""
    return KnownStatus(entry, "out of range", _other_version(entry, target) + where)


def _replay_entry(number: int, entry: Entry, target: Target, timeout: float) -> KnownStatus:
    session = session_for(target, timeout)
    try:
        with session.own_hangs():
            return _status(number, entry, session)
    except CannotRun as error:
        session.close()
        return KnownStatus(entry, "unjudged", f"its pinned case could not be judged: {error}")


def _status(number: int, entry: Entry, session: Session) -> KnownStatus:
    own, outcomes = entry.condition, [replay(session, entry.case)]
    while own.kind == "crash" and len(outcomes) < _TRIES_TO_CRASH and _is_no_crash(outcomes[-1]):
        session.close()
        outcomes.append(replay(session, entry.case))
    outcome = outcomes[-1] if isinstance(outcomes[-1], Failure) else outcomes[0]
    if isinstance(outcome, Unjudgeable):
        message = f"its pinned case could not be judged: {outcome.reason}"
        return KnownStatus(entry, "unjudged", message)
    if not isinstance(outcome, Failure):
        if entry.is_flaky:
            return _flaky(number, entry, "its pinned case passed this time")
        return KnownStatus(entry, "fixed", f"{_NO_LONGER_FAILS}; delete the entry")
    outcome = outcome.parts[-1] if SECOND_FAULT in own.traits else outcome
    pinned, symptom = WrongElements(entry.case, outcome), own.signature.symptom
    now = Signature.of_case(own.spec or "", entry.case, outcome)
    if symptom.is_milder_than(now.symptom) or not symptom.is_same(now.symptom):
        how = " in ".join(filter(None, [outcome.kind, outcome.site]))
        message = f"its pinned case fails in another way ({how}): {outcome.message}"
    elif not own.signature_with(entry.case).covers(now, EXCUSE_CASE):
        found = ", ".join(sorted(now.traits))
        return KnownStatus(entry, "changed", f"its pinned case fails, but has the traits [{found}]")
    elif not has_same_error(session, entry, pinned):
        message = f"its pinned case fails with another error than it did: {pinned.message}"
    else:
        complete = replace(entry, extent=entry.extent or inferred(session, own, pinned))
        return KnownStatus(entry, "live", active=ActiveKnownFailure.of(number, complete, outcome))
    is_erratic = len({x.message if isinstance(x, Failure) else None for x in outcomes}) > 1
    if entry.is_flaky or is_erratic:
        return _flaky(number, entry, message)
    return KnownStatus(entry, "changed", message)


def _is_no_crash(outcome: Outcome) -> bool:
    return isinstance(outcome, Failure) and outcome.kind != "crash"


def _flaky(number: int, entry: Entry, message: str) -> KnownStatus:
    extent, miss = entry.extent, drafted_miss(entry.reason)
    if not extent and miss and entry.condition.signature.symptom.is_wrong_number:
        extent = Extent(largest_error=ORDER * abs(relative_error(*miss)))
    active = ActiveKnownFailure.of(number, replace(entry, extent=extent), None)
    return KnownStatus(entry, "flaky", message, active)


def _other_version(entry: Entry, target: Target) -> str:
    return f"it is for {entry.versions}, and this is {target.version or 'no version'}"


def worst_status(replays: Iterable[Sequence[KnownStatus]]) -> list[KnownStatus]:
    """Return each entry's worst status over the parts of a run."""
    return [
        min(own, key=lambda one: (one.state not in STALE, one.state == "not selected"))
        for own in zip(*replays, strict=True)
    ]


def _with_backend_name(entry: Entry, names: Collection[str]) -> Entry:
    """Respell the entry's backend as the run spells it."""
    meant = (name for name in names if entry.is_for(name))
    return entry if entry.backend in names else replace(entry, backend=next(meant, entry.backend))


def _reachable_ops(specs: Sequence[Spec]) -> Iterator[str]:
    """Yield every op that a case of these specs may contain."""
    yield from (*_ADDED_OPS, *defined_ops(specs))
    for spec in specs:
        if spec.op:
            yield spec.op
        elif spec.body.graph:
            yield from () if any(x.op and not x.defined for x in specs) else OPS
        else:
            yield from ("getitem", "negative", *(op for op, _ in OPERATORS.values() if op))
            yield from re.findall(r"(\w+)\s*\(", "\n".join(spec.document.lines))


def _is_selected(
    own: Condition, specs: Sequence[Spec], ops: set[str], target: Target, settings: Settings
) -> bool:
    behaviours = [spec.id for spec in specs if spec.body.is_behaviour]
    has_spec = not own.spec or own.spec in behaviours or (own.spec == ANY and bool(behaviours))
    return (
        has_spec
        and own.ops <= ops
        and not set(own.modes).isdisjoint(settings.modes_of(target, specs))
        and not (own.dtypes and set(own.dtypes).isdisjoint(settings.dtypes_of(target)))
    )
