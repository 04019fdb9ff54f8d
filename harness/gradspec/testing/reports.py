"""Write the report folder of a pytest run from the outcomes of its items."""

import pickle
from collections import Counter
from collections.abc import Iterable, Sequence

import pytest

from gradspec.engine.conclusion import Conclusion
from gradspec.engine.events import KnownReplayed, RunStarted, TaskKey
from gradspec.engine.jobs import Jobs
from gradspec.engine.known.status import worst_status
from gradspec.engine.request import Request, SpecGroup, spec_groups
from gradspec.errors import CannotRun
from gradspec.findings.cells import JUDGED
from gradspec.report.folder import writing as folder
from gradspec.report.results import Collector
from gradspec.spec.catalogue import is_bundled
from gradspec.testing import options
from gradspec.testing.runner import Outcome
from gradspec.text import printable

_NOT_JUDGED = 2
"""The exit status for something left unjudged, as on the command line."""


def write(session: pytest.Session, packed: Iterable[bytes]) -> list[tuple[str, bool]]:
    """Write the reports. Return lines for pytest's summary, each with whether it is an error."""
    # The items of one spec and backend share an outcome, even in different workers of xdist.
    by_task: dict[TaskKey, Outcome] = {o.finished.key: o for o in map(pickle.loads, packed)}
    outcomes = [by_task[key] for key in sorted(by_task)]
    is_cut_short = session.shouldstop or session.shouldfail
    is_cut_short = is_cut_short or session.exitstatus == pytest.ExitCode.INTERRUPTED
    collector = _collected(outcomes, _request(session.config, outcomes), is_cut_short)
    run = collector.run()
    verdicts = Counter(result.verdict for result in run.results)
    line = f"gradspec: {', '.join(f'{count} {verdict}' for verdict, count in verdicts.items())}"
    if verdicts.keys().isdisjoint(JUDGED):
        line += "; NOTHING WAS JUDGED"
        items = {(r.backend, r.spec, r.mode) for r in run.results}
        if session.testscollected <= len(items):  # The session had no other test either.
            session.exitstatus = session.exitstatus or pytest.ExitCode.NO_TESTS_COLLECTED
    errors = [gap.message for gap in run.unjudged]
    notes: Sequence[str] = ()
    if errors:
        session.exitstatus = session.exitstatus or _NOT_JUDGED
    if out := options.report_folder(session.config):
        try:
            notes = folder.write_reports(out, run, collector.files()).notes
            line += f". Reports: {out}"
        except CannotRun as error:
            session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR
            errors.append(str(error))
    lines = [(line, False), *((note, False) for note in notes)]
    lines += [(f"gradspec: {error}", True) for error in errors]
    return [(printable(text), is_error) for text, is_error in lines]


def _request(config: pytest.Config, outcomes: Sequence[Outcome]) -> Request:
    specs = list({o.task.spec.id: o.task.spec for o in outcomes}.values())
    bundled = [spec for spec in specs if is_bundled(spec)]
    own = [spec for spec in specs if not is_bundled(spec)]
    groups = spec_groups(bundled, [], options.words(config, "select"))
    groups += spec_groups(own, options.paths(config), [])
    if own:
        groups.append(SpecGroup.of("the collected spec files", own, on_each_backend=False))
    return Request.of(options.words(config, "backend"), outcomes[0].task.settings, groups)


def _collected(outcomes: Sequence[Outcome], request: Request, is_cut_short: object) -> Collector:
    collector, settings = Collector(request), outcomes[0].task.settings
    targets = {o.task.target.name: o.task.target for o in outcomes}
    specs = {o.task.spec.id: o.task.spec for o in outcomes}
    backends, selected = list(targets.values()), list(specs.values())
    collector(RunStarted(settings, backends, selected, len(outcomes), bool(request.backends)))
    collector(KnownReplayed(worst_status(outcome.statuses for outcome in outcomes)))
    with Jobs(1) as jobs, Conclusion(targets, settings, collector) as conclusion:
        for outcome in outcomes:
            conclusion.add(outcome.finished)
        if not is_cut_short:
            conclusion.confirm(jobs)
    return collector
