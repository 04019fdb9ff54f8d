"""The report folder of a pytest run, from the outcomes of its items."""

import pickle
from collections import Counter
from collections.abc import Sequence

import pytest

from gradspec.engine.cells import JUDGED
from gradspec.engine.conclusion import Conclusion
from gradspec.engine.events import KnownReplayed, RunStarted
from gradspec.engine.jobs import Jobs
from gradspec.engine.known.standing import gravest
from gradspec.errors import CannotRun
from gradspec.report import folder
from gradspec.report.results import Collector
from gradspec.testing import options
from gradspec.testing.runner import Outcome
from gradspec.text import printable


def write(session: pytest.Session, packed: Sequence[bytes]) -> list[str]:
    """The lines for pytest's summary."""
    outcomes: list[Outcome] = sorted(
        map(pickle.loads, packed),
        key=lambda o: [mode.complexity for modes in o.task.modes.values() for mode in modes],
    )
    verdicts = Counter(result.verdict for o in outcomes for result in o.finished.results)
    line = f"gradspec: {', '.join(f'{count} {verdict}' for verdict, count in verdicts.items())}"
    if verdicts.keys().isdisjoint(JUDGED):
        line += "; NOTHING WAS JUDGED"
        if session.testscollected <= len(outcomes):  # Nor was there any other test.
            session.exitstatus = session.exitstatus or pytest.ExitCode.NO_TESTS_COLLECTED
    out = options.report_folder(session.config)
    if out is None:
        return [line]
    is_cut_short = session.shouldstop or session.shouldfail
    is_cut_short = is_cut_short or session.exitstatus == pytest.ExitCode.INTERRUPTED
    collector = _collected(outcomes, is_cut_short, bool(options.words(session.config, "backend")))
    try:
        folder.write_reports(out, collector.document(), collector.files())
    except CannotRun as error:
        session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR
        return [line, printable(f"gradspec: {error}")]
    return [printable(f"{line}. Reports: {out}")]


def _collected(outcomes: Sequence[Outcome], is_cut_short: object, are_named: bool) -> Collector:
    collector, settings = Collector(), outcomes[0].task.settings
    dialects = {o.task.dialect.name: o.task.dialect for o in outcomes}
    specs = {o.task.spec.id: o.task.spec for o in outcomes}
    backends, selected = list(dialects.values()), list(specs.values())
    collector(RunStarted(settings, backends, selected, len(outcomes), are_named))
    collector(KnownReplayed(gravest(outcome.standings for outcome in outcomes)))
    with Jobs(1) as jobs, Conclusion(dialects, settings, collector) as conclusion:
        for outcome in outcomes:
            conclusion.add(outcome.finished)
        if not is_cut_short:
            conclusion.confirm(jobs)
    return collector
