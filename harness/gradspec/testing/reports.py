"""Write the report folder of a pytest run from the outcomes of its items."""

import pickle
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import pytest

from gradspec.engine.conclusion import Conclusion
from gradspec.engine.events import KnownReplayed, RunStarted, TaskKey
from gradspec.engine.jobs import Jobs
from gradspec.engine.known.status import STALE, worst_status
from gradspec.engine.request import Request, SpecGroup, spec_groups
from gradspec.errors import CannotRun
from gradspec.findings.cells import JUDGED
from gradspec.report.folder import writing as folder
from gradspec.report.model import Run
from gradspec.report.outcome import outcome_of
from gradspec.report.render.causes import cause_lines
from gradspec.report.render.summary import passed_steps, problems, score_lines
from gradspec.report.results import Collector
from gradspec.report.score import score_of
from gradspec.spec.catalogue import is_bundled
from gradspec.testing import options
from gradspec.testing.runner import Outcome
from gradspec.text import printable


def write(session: pytest.Session, packed: Iterable[bytes]) -> list[tuple[str, bool]]:
    """Write the reports. Return lines for pytest's summary, each with whether it is an error."""
    # The items of one spec and backend share an outcome, even in different workers of xdist.
    by_task: dict[TaskKey, Outcome] = {o.finished.key: o for o in map(pickle.loads, packed)}
    outcomes = [by_task[key] for key in sorted(by_task)]
    is_cut_short = session.shouldstop or session.shouldfail
    is_cut_short = is_cut_short or session.exitstatus == pytest.ExitCode.INTERRUPTED
    collector = _collected(outcomes, _request(session.config, outcomes), is_cut_short)
    run = collector.run()
    outcome, has_failed = outcome_of(run), session.exitstatus != 0
    verdicts = Counter(result.verdict for result in run.results)
    tally = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.items())
    closing = f"gradspec: {tally or 'no results'}"
    # No item may have failed for a gap or a stale entry. Findings are left to their items, which
    # the project may have marked as expected failures.
    if not has_failed and any(problems(run)):
        session.exitstatus = outcome.status
    if verdicts.keys().isdisjoint(JUDGED):
        closing += "; NOTHING WAS JUDGED"
        items = {(r.backend, r.spec, r.mode) for r in run.results}
        if not has_failed and session.testscollected <= len(items):  # It had no other test either.
            session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED
    errors = [gap.message for gap in run.unjudged]
    errors += [
        f"{e.place}: {e.id} is {e.state}: {e.message}" for e in run.known if e.state in STALE
    ]
    notes: Sequence[str] = ()
    if out := options.report_folder(session.config):
        try:
            notes = folder.write_reports(out, run, collector.files()).notes
            closing += f". Reports: {out}"
        except CannotRun as error:
            session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR
            errors.append(str(error))
    lines = [(f"gradspec: {outcome.line}", not outcome.has_passed)]
    lines += [(line, False) for line in (*_findings_and_scores(run), closing, *notes)]
    remarks = (f"{o.task.target.name}: {x}" for o in outcomes for x in o.task.target.remarks)
    lines += [(f"gradspec: {remark}", False) for remark in dict.fromkeys(remarks)]
    lines += [(f"gradspec: {error}", True) for error in errors]
    return [(printable(text), is_error) for text, is_error in lines]


def _findings_and_scores(run: Run) -> Iterator[str]:
    yield from (line.text for line in cause_lines(run))
    if run.findings:
        yield ""
    for passed, gaps in passed_steps(run.results):
        yield from (passed, *(f"  {gap}" for gap in gaps))
    for backend in run.backends:
        yield from (f"{backend.name}: {line}" for line in score_lines(score_of(run, backend)))


def _request(config: pytest.Config, outcomes: Sequence[Outcome]) -> Request:
    specs = list({o.task.spec.id: o.task.spec for o in outcomes}.values())
    bundled = [spec for spec in specs if is_bundled(spec)]
    own = [spec for spec in specs if not is_bundled(spec)]
    groups = spec_groups(bundled, [], options.words(config, "select"))
    groups += spec_groups(own, options.paths(config), [])
    if own:
        groups.append(SpecGroup.of("the collected spec files", own, on_each_backend=False))
    backends, settings = options.words(config, "backend"), outcomes[0].task.settings
    return Request.of(backends, settings, groups, options.fail_on(config))


def _collected(outcomes: Sequence[Outcome], request: Request, is_cut_short: object) -> Collector:
    collector, settings = Collector(request), outcomes[0].task.settings
    targets = {o.task.target.name: o.task.target for o in outcomes}
    specs = {o.task.spec.id: o.task.spec for o in outcomes}
    backends, selected = list(targets.values()), list(specs.values())
    collector(RunStarted(settings, backends, selected, len(outcomes), bool(request.backends)))
    collector(KnownReplayed(worst_status(o.statuses for o in outcomes if o.statuses)))
    tried = [each for outcome in outcomes for each in outcome.tried]
    with Jobs(1) as jobs, Conclusion(targets, settings, collector, tried) as conclusion:
        for outcome in outcomes:
            conclusion.add(outcome.finished)
        if not is_cut_short:
            conclusion.confirm(jobs)
    return collector
