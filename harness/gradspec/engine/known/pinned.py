"""Running the pinned case of an entry, to see whether its fault is still there as it was."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from gradspec.backends.session import Session
from gradspec.codegen.target import Target
from gradspec.engine.batch import Trial
from gradspec.engine.jobs import session_for
from gradspec.engine.known.active import ActiveKnownFailure
from gradspec.engine.known.measuring import FEWEST_SCALED, inferred, neighbours
from gradspec.engine.replay import replay
from gradspec.errors import CannotRun
from gradspec.findings.cells import Cell, CellResult
from gradspec.findings.known.condition import case_traits
from gradspec.findings.known.entry import Entry
from gradspec.findings.known.extent import ORDER, Extent, is_like, is_same_order, relative_error
from gradspec.findings.known.migration import drafted_miss, names_one_tensor
from gradspec.findings.known.wrong_elements import WrongElements
from gradspec.oracle.comparison import Outcome
from gradspec.oracle.expectation import Unjudgeable
from gradspec.oracle.failure import Failure
from gradspec.program.modes import Mode
from gradspec.spec.loader import Spec

State = Literal["live", "flaky", "fixed", "changed", "unjudged", "out of range", "not selected"]
_GARBAGE = 1e3
_ALIKE = 0.01
_TRIES_TO_CRASH = 3
"""Corrupted memory ends a process one time, and raises or gives a wrong number the next."""


def replayed(
    number: int, entry: Entry, target: Target, timeout: float
) -> tuple[State, str, ActiveKnownFailure | None]:
    session = session_for(target, timeout)
    try:
        with session.own_hangs():
            return _standing(number, entry, session)
    except CannotRun as error:
        session.close()
        return "unjudged", f"its pinned case could not be judged: {error}", None


def _standing(
    number: int, entry: Entry, session: Session
) -> tuple[State, str, ActiveKnownFailure | None]:
    own, outcomes = entry.condition, [replay(session, entry.case)]
    while own.kind == "crash" and len(outcomes) < _TRIES_TO_CRASH and _is_other(outcomes[-1]):
        session.close()
        outcomes.append(replay(session, entry.case))
    outcome = outcomes[-1] if isinstance(outcomes[-1], Failure) else outcomes[0]
    if isinstance(outcome, Unjudgeable):
        return "unjudged", f"its pinned case could not be judged: {outcome.reason}", None
    if not isinstance(outcome, Failure):
        if entry.is_flaky:
            return "flaky", "its pinned case passed this time", _unconfirmed(number, entry)
        return "fixed", "its pinned case no longer fails; delete the entry", None
    pinned = WrongElements(entry.case, outcome)
    has_worsened = own.kind == "precision" != outcome.kind
    if has_worsened or outcome.symptom != own.symptom:
        how = " in ".join(filter(None, [outcome.kind, outcome.site]))
        message = f"its pinned case fails in another way ({how}): {outcome.message}"
    elif not own.matches(own.spec or "", entry.case, outcome):
        found = ", ".join(sorted(case_traits(entry.case, outcome)))
        return "changed", f"its pinned case fails, but has the traits [{found}]", None
    elif not _is_as_drafted(session, entry, pinned):
        message = f"its pinned case fails with another error than it did: {pinned.message}"
    else:
        extent = entry.extent or inferred(session, own, pinned)
        return "live", "", ActiveKnownFailure.of(number, replace(entry, extent=extent), outcome)
    is_erratic = len({x.message if isinstance(x, Failure) else None for x in outcomes}) > 1
    if entry.is_flaky or is_erratic:
        return "flaky", message, _unconfirmed(number, entry)
    return "changed", message, None


def _is_other(outcome: Outcome) -> bool:
    return isinstance(outcome, Failure) and outcome.kind != "crash"


def _unconfirmed(number: int, entry: Entry) -> ActiveKnownFailure:
    if not entry.extent and (miss := drafted_miss(entry.reason)) and entry.condition.is_of_numbers:
        entry = replace(entry, extent=Extent(largest_error=ORDER * abs(relative_error(*miss))))
    return ActiveKnownFailure.of(number, entry, None)


def _is_as_drafted(session: Session, entry: Entry, pinned: WrongElements) -> bool:
    own, extent, miss = entry.condition, entry.extent, pinned.failure.miss
    if extent and not any(
        extent.explained(own, pinned, key)[mask].any() for key, mask in pinned.masks.items()
    ):
        return False
    if not (miss and pinned.has_sizes):
        return True
    drafted = None if extent else drafted_miss(entry.reason)
    if drafted and names_one_tensor(entry.reason) and len(pinned.masks) > 1:
        return False
    error = relative_error(*drafted) if drafted else extent.error if extent else None
    now, roundoff = relative_error(miss.observed, miss.right), entry.case.runnable.format.roundoff
    if error is None or not is_same_order(error, now, roundoff):
        return error is None
    is_garbage = abs(error) > _GARBAGE
    if is_garbage or not miss.right or pinned.failure.is_slight or abs(now - error) < _ALIKE:
        return True
    if is_like(1 + now, 1 + error):
        return True
    # Memory that was never set gives other numbers in each run, but no constant factor.
    near = (x.failure.miss for x in neighbours(session, own, pinned, is_new=False))
    alike = [x for x in near if x and x.right and abs(x.observed / x.right - 1 - now) < _ALIKE]
    return len(alike) < FEWEST_SCALED


def failing_cells(
    spec: Spec, live: Sequence[ActiveKnownFailure], results: Sequence[CellResult], session: Session
) -> Iterator[tuple[Cell, ActiveKnownFailure | Trial]]:
    """The cells in which no drawn case failed, but the pinned case of an entry for the spec does.

    The entry stands for a case that has just been replayed, or that is dear to run.
    """
    for result in (result for result in results if result.verdict != "fail"):
        mode = Mode.parse(result.cell.mode)
        for excuse in live:
            own, case = excuse.condition, excuse.pinned
            is_own = own.spec == spec.id or own.ops == {spec.op}
            if not (
                case and is_own and mode in own.modes and case.runnable.dtype == result.cell.dtype
            ):
                continue
            if mode == case.mode or own.kind in ("crash", "timeout"):
                yield result.cell, excuse
            elif isinstance(outcome := replay(session, moved := replace(case, mode=mode)), Failure):
                yield result.cell, Trial(moved, outcome)
