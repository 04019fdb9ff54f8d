"""Use the pinned case of an entry: compare its error with the drafted one, and fail its cells."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gradspec.backends.session import Session
from gradspec.engine.batch import Trial
from gradspec.engine.known.active import ActiveKnownFailure
from gradspec.engine.known.measuring import CASES_FOR_A_FACTOR
from gradspec.engine.known.nearby import failing_neighbours
from gradspec.engine.replay import replay
from gradspec.findings.cells import Cell, CellResult
from gradspec.findings.known.entry import Entry
from gradspec.findings.known.extent import is_same_order, is_similar_factor
from gradspec.findings.known.migration import drafted_miss, names_one_tensor
from gradspec.findings.known.wrong_elements import WrongElements, relative_error
from gradspec.oracle.failure import Failure
from gradspec.program.modes import Mode
from gradspec.spec.loader import Spec

_GARBAGE_ERROR = 1e3
_SAME_ERROR = 0.01


def has_same_error(session: Session, entry: Entry, pinned: WrongElements) -> bool:
    """Whether the pinned case is wrong by about as much as when the entry was drafted."""
    own, extent, miss, now = entry.condition, entry.extent, pinned.failure.miss, pinned.error
    if extent and not any(
        extent.explained(own, pinned, key)[mask].any() for key, mask in pinned.masks.items()
    ):
        return False
    if not miss or now is None:
        return True
    drafted = None if extent else drafted_miss(entry.reason)
    if drafted and names_one_tensor(entry.reason) and len(pinned.masks) > 1:
        return False
    error = relative_error(*drafted) if drafted else extent.error if extent else None
    if error is None or not is_same_order(error, now, entry.case.runnable.format.roundoff):
        return error is None
    if abs(error) > _GARBAGE_ERROR or not miss.right or pinned.failure.is_slight:
        return True
    if abs(now - error) < _SAME_ERROR or is_similar_factor(1 + now, 1 + error):
        return True
    # Uninitialised memory gives other numbers in each run, but never a constant factor.
    near = (x.failure.miss for x in failing_neighbours(session, own, pinned))
    errors = [x.observed / x.right - 1 for x in near if x and x.right]
    return sum(abs(x - now) < _SAME_ERROR for x in errors) < CASES_FOR_A_FACTOR


def failing_cells(
    spec: Spec, live: Sequence[ActiveKnownFailure], results: Sequence[CellResult], session: Session
) -> Iterator[tuple[Cell, ActiveKnownFailure | Trial]]:
    """Yield the cells in which no drawn case failed, but the pinned case of an entry does.

    Each comes with the failed trial, or with the entry if its case was not run again: in the mode
    that has just been replayed, and for crashes and timeouts, which are expensive.
    """
    for result in (result for result in results if result.verdict != "fail"):
        mode = Mode.parse(result.cell.mode)
        for entry in live:
            own, case = entry.condition, entry.pinned
            is_in_cell = case and mode in own.modes and case.runnable.dtype == result.cell.dtype
            if not (case and is_in_cell and (own.spec == spec.id or own.ops == {spec.op})):
                continue
            if mode == case.mode or own.kind in ("crash", "timeout"):
                yield result.cell, entry
            elif isinstance(outcome := replay(session, moved := replace(case, mode=mode)), Failure):
                yield result.cell, Trial(moved, outcome)
