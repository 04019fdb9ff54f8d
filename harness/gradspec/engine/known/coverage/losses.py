"""Find the recorded checks that can no longer be judged on a backend.

Another seed or profile draws other cases, so a gap in one search proves nothing. The check counts
as lost only if further cases, drawn for it, cannot be judged either.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from gradspec.backends.session import Session
from gradspec.engine.batch import Refused, Trial
from gradspec.engine.known.coverage.expected import ExpectedCoverage
from gradspec.engine.known.coverage.features import FeatureSurvey, features, is_judged, of_trial
from gradspec.engine.search.drawn import DrawnCases
from gradspec.engine.search.programs import Search
from gradspec.engine.tally import Tally
from gradspec.engine.tasks import Settings, Task
from gradspec.findings.cells import JUDGED, CellResult
from gradspec.findings.known.coverage.record import OF_VALUES, Check, Loss, is_refused
from gradspec.program.case import Structure
from gradspec.program.modes import Mode
from gradspec.program.usage import Derivative
from gradspec.spec.place import InvalidDraw

_TRIES = 16
"""How many structures in a row must give no verdict for a check to be lost."""
_DRAWS = 120
"""How many structures are drawn in search of those with a given feature."""
_FEWEST_REFUSALS = 3


def losses(
    task: Task,
    expected: ExpectedCoverage,
    results: Sequence[CellResult],
    survey: FeatureSurvey,
    session: Session,
) -> list[Loss]:
    found, probe = list(expected.lacking), _Probe(task, session)
    recorded = {check.cell for check in expected.checks if check.dtype}
    cells = {Check(r.cell.spec, r.cell.mode, r.cell.dtype): r for r in results}
    asked = {cell for cell in recorded if cell in cells or cell.dtype in task.settings.asked_dtypes}
    for cell in _doubtful_cells(cells, asked):
        reason = cells[cell].reason if task.spec.body.is_user_code else probe.cell(cell)
        if reason:
            found.append(Loss(cell, reason))
    lost = {loss.check for loss in found}
    for check in sorted(check for check in expected.checks if check.cell not in lost):
        mode, reason = Mode.parse(check.mode), None
        if check.derivative and (mode, check.dtype, check.derivative) in survey.declined:
            is_there = check.derivative in cells[check.cell].derivatives
            reason = None if is_there else probe.derivative(check)
        elif check.feature and any(
            r.verdict in JUDGED and c.mode == check.mode for c, r in cells.items()
        ):
            if check.feature in survey.judged[mode]:
                continue  # An option that the backend lacks is still judged at its default.
            if is_refused(check.feature, survey.unsupported):
                reason = "the backend's op does not take it"
            elif check.feature in survey.refused[mode]:
                dtypes = sorted(cell.dtype for cell in recorded if cell.mode == check.mode)
                reason = probe.feature(check, dtypes, survey.reasons[mode, check.feature])
        if reason:
            found.append(Loss(check, reason))
    return found


def _doubtful_cells(cells: dict[Check, CellResult], recorded: set[Check]) -> list[Check]:
    """Return the recorded cells that got no verdict, or whose whole mode got none.

    A large quick run tries each mode in only one dtype, so the recorded cell may not have run.
    """
    unjudged = {cell for cell, result in cells.items() if result.verdict not in JUDGED}
    modes = {cell.mode for cell in unjudged} - {cell.mode for cell in cells.keys() - unjudged}
    modes -= {cell.mode for cell in recorded & cells.keys()}
    dtypes = {cell.dtype for cell in recorded}
    modes &= {cell.mode for cell in unjudged if cell.dtype in dtypes}
    return sorted(cell for cell in recorded if cell in unjudged or cell.mode in modes)


class _Probe:
    """Draws further cases for a check, and returns why none was judged, or None if one was."""

    def __init__(self, task: Task, session: Session) -> None:
        # With the default seed, the cases that most drafted runs judged come first.
        self.task = replace(task, settings=replace(task.settings, seed=Settings().seed), ops=())
        self.session = session

    def draws(
        self, search: Search, mode: Mode, dtype: str, covers: bool = False
    ) -> Iterator[DrawnCases]:
        try:
            covering = islice(search.covering_draws(dtype), _DRAWS) if covers else ()
            draws = chain(covering, search.random_draws(dtype, _DRAWS))
            yield from (x for x in draws if x.runnable.suits(mode) and not x.kind.is_extra)
        except InvalidDraw:
            return

    def cell(self, cell: Check) -> str | None:
        search, mode, tally = Search(self.task, self.session), Mode.parse(cell.mode), Tally()
        if reason := search.lacking(mode, cell.dtype):
            return reason
        for number, drawn in enumerate(islice(self.draws(search, mode, cell.dtype), _TRIES)):
            if not number:
                search.prepare(tally, drawn)
            tally.inputs |= search.inputs_of(drawn)
            search.run_drawn(drawn, mode, tally)
            if tally.skipped or tally.verdict(search.zero_is_declared)[0] in JUDGED:
                return None
            if search.should_stop(tally):
                break
        return tally.verdict(search.zero_is_declared)[1]

    def derivative(self, check: Check) -> str | None:
        search, mode = Search(self.task, self.session), Mode.parse(check.mode)
        reason = None
        for drawn in islice(self.draws(search, Mode(), check.dtype), _TRIES):
            if not isinstance(plain := drawn.runnable, Structure):
                return None
            runnable = plain.used_as(replace(plain.usage, derivative=Derivative(check.derivative)))
            if declined := self.session.declines(runnable, mode):
                reason = declined
                continue
            trials = search.run(drawn.with_structure(runnable).batch, mode, Tally())
            if any(map(is_judged, trials)):
                return None
            reason = _refusal(trials) or reason
        return reason

    def feature(self, check: Check, dtypes: Sequence[str], earlier: Sequence[str]) -> str | None:
        search, mode = Search(self.task, self.session), Mode.parse(check.mode)
        reasons = list(earlier)
        for dtype in (dtype for dtype in dtypes if not search.lacking(mode, dtype)):
            draws = self.draws(search, mode, dtype, covers=True)
            pairs = ((x, features(self.task.spec, x.runnable)) for x in draws)
            fitting = (pair for pair in pairs if check.feature in (*pair[1], *OF_VALUES))
            for drawn, own in islice(fitting, _TRIES):
                trials = search.run(drawn.batch, mode, Tally())
                trials = [trial for trial in trials if check.feature in of_trial(own, trial)]
                if any(map(is_judged, trials)):
                    return None
                reasons += filter(None, [_refusal(trials)])
        return reasons[0] if len(reasons) >= _FEWEST_REFUSALS else None


def _refusal(trials: Sequence[Trial]) -> str | None:
    return next((t.outcome.reason for t in trials if isinstance(t.outcome, Refused)), None)
