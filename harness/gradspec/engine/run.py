"""A whole run, from specs and backend names to events."""

import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from gradspec.backends.dialect import Dialect
from gradspec.backends.lookup import open_backend
from gradspec.engine.capture import capture
from gradspec.engine.cells import Cell, Result
from gradspec.engine.conclusion import Conclusion
from gradspec.engine.events import (
    Event,
    KnownReplayed,
    RunStarted,
    TaskFinished,
)
from gradspec.engine.functions import FunctionSearch
from gradspec.engine.investigation import investigate
from gradspec.engine.jobs import Jobs, session_for
from gradspec.engine.known.entry import Entry
from gradspec.engine.known.standing import Standing, standings
from gradspec.engine.search import Search
from gradspec.engine.tasks import Settings, Task, default_backends, plan_tasks
from gradspec.engine.vetting import vet
from gradspec.errors import CannotRun, unknown
from gradspec.spec.catalogue import is_bundled
from gradspec.spec.loader import Spec
from gradspec.spec.place import BadSpecs, SpecError

THOROUGH_VETTING = 32
_LIGHT_VETTING = 1
"""For the bundled specs, which `validate` vets thoroughly before each release."""


def vet_all(specs: Sequence[Spec], jobs: Jobs, thorough: bool) -> list[SpecError]:
    calls = [
        (s, _LIGHT_VETTING if is_bundled(s) and not thorough else THOROUGH_VETTING) for s in specs
    ]
    return [error for _, errors in jobs.map(vet, calls) for error in errors]


def run(
    specs: Sequence[Spec],
    backends: Sequence[str],
    settings: Settings,
    job_count: int,
    emit: Callable[[Event], None],
    known: Sequence[Entry] = (),
) -> None:
    """Raises `CannotRun`. Once it has started, it always ends with `RunFinished`.

    Without `backends`, a spec runs on the reference, or on the framework of its function.
    """
    with Jobs(min(job_count, len(specs) * max(len(backends), 1))) as jobs:
        if errors := vet_all(specs, jobs, thorough=False):
            raise BadSpecs(errors)
        dialects = open_backends(backends or default_backends(specs), settings)
        tasks = plan_tasks(specs, list(dialects.values()), settings, bool(backends))
        emit(RunStarted(settings, list(dialects.values()), specs, len(tasks), bool(backends)))
        with Conclusion(dialects, settings, emit) as conclusion:
            replayed = standings(known, specs, dialects, settings, jobs)
            emit(KnownReplayed(replayed))
            tasks = [with_excuses(task, replayed) for task in tasks]
            # Programs take longest, so they go first.
            tasks.sort(key=lambda task: (task.dialect.name, -sum(map(len, task.modes.values()))))
            for _, finished in jobs.map(execute, [(task,) for task in tasks]):
                conclusion.add(finished)
            conclusion.confirm(jobs)


def with_excuses(task: Task, replayed: Sequence[Standing]) -> Task:
    own = (s.excuse for s in replayed if s.entry.backend == task.dialect.name)
    return replace(task, known=tuple(filter(None, own)))


def open_backends(targets: Sequence[str], settings: Settings) -> dict[str, Dialect]:
    dialects: dict[str, Dialect] = {}
    for target in dict.fromkeys(targets):
        dialect = open_backend(target, settings.device, settings.python)
        if dialects.setdefault(dialect.name, dialect) is not dialect:
            raise CannotRun(f"backend {target!r}: another backend is named {dialect.name!r} too")
    for feature, variant in (part for mode in settings.modes for part in mode.parts):
        known = {
            name for dialect in dialects.values() for name in dialect.variants.get(feature, ())
        }
        if variant and variant not in known:
            raise CannotRun(
                unknown(f"variant of {feature} for {' and '.join(dialects)}:", variant, known)
            )
    return dialects


def execute(task: Task) -> TaskFinished:
    """A fault of our own costs this task its verdicts, and is never blamed on the backend."""
    spec, dialect = task.spec.id, task.dialect
    session = session_for(dialect, task.settings.timeout)
    try:
        if task.spec.body.function:
            checks = FunctionSearch(task)
            return TaskFinished(spec, dialect.name, list(checks.results()), checks.findings)
        search = Search(task, session)
        results = list(search.results())
        excuses = search.excuses
        findings, drafts = investigate(task, session, search.failed, excuses)
        spoiled = {cell for finding in findings for cell in finding.cells}
        results = [excuses.applied(result, result.cell in spoiled) for result in results]
        captures = {
            cell: capture(session, trial.case, trial.outcome)
            for cell, trial in (search.samples.items() if task.settings.capture else ())
        }
        return TaskFinished(
            spec,
            dialect.name,
            results,
            findings,
            captures=captures,
            drafts=drafts,
            excused=sum(excuses.excused.values(), Counter()),
            skipped=sum(excuses.skipped.values(), Counter()),
        )
    except CannotRun as error:
        reason = details = str(error)
    except Exception as error:
        reason = f"a fault of gradspec itself: {type(error).__name__}: {error}"
        details = f"{reason}\n{traceback.format_exc()}"
    session.close()
    undecided = [
        Result(
            Cell(spec, dialect.name, str(mode), dtype),
            str(dialect.resolved(mode)),
            "undecided",
            reason=reason,
        )
        for dtype, modes in task.modes.items()
        for mode in modes
    ]
    return TaskFinished(spec, dialect.name, undecided, error=details)
