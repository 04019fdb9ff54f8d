"""Run specs on backends, and report the progress as events."""

import time
import traceback
from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.codegen.target import Target
from gradspec.engine.conclusion import Conclusion
from gradspec.engine.defined import provide
from gradspec.engine.events import Done, Event, KnownReplayed, RunStarted, TaskFinished
from gradspec.engine.jobs import Jobs, session_for
from gradspec.engine.known.active import ActiveKnownFailure
from gradspec.engine.known.coverage.expected import ExpectedCoverage, expectations
from gradspec.engine.known.coverage.features import FeatureSurvey
from gradspec.engine.known.coverage.losses import losses
from gradspec.engine.known.pinned import failing_cells
from gradspec.engine.known.status import KnownStatus, known_statuses
from gradspec.engine.parts import Part, most_expensive_first
from gradspec.engine.progress import Progress, interrupted_tasks
from gradspec.engine.search.investigation import investigate
from gradspec.engine.search.programs import Search
from gradspec.engine.tasks import Settings, Task, default_backends, plan_tasks
from gradspec.engine.user_task import run_user_task
from gradspec.engine.validate.specs import validate_spec
from gradspec.errors import CannotRun, unknown
from gradspec.findings.capture import capture
from gradspec.findings.cells import CellResult
from gradspec.findings.finding import with_failures
from gradspec.findings.known.coverage.record import Record
from gradspec.findings.known.entry import Entry
from gradspec.interruption import uninterrupted
from gradspec.program.defined import DefinedOp
from gradspec.spec.catalogue import defined_ops, is_bundled
from gradspec.spec.loader import Spec
from gradspec.spec.place import BadSpecs, SpecError
from gradspec.workers import reaper

_THOROUGH_VALIDATION = 32
_LIGHT_VALIDATION = 1
"""The number of draws for a bundled spec, which is validated thoroughly before each release."""


def validate_all(specs: Sequence[Spec], jobs: Jobs, thorough: bool) -> list[SpecError]:
    of_bundled = _THOROUGH_VALIDATION if thorough else _LIGHT_VALIDATION
    calls = [(spec, of_bundled if is_bundled(spec) else _THOROUGH_VALIDATION) for spec in specs]
    return [error for _, errors in jobs.map(validate_spec, calls) for error in errors]


def run(
    specs: Sequence[Spec],
    backends: Sequence[str],
    settings: Settings,
    jobs: Jobs,
    emit: Callable[[Event], None],
    known: Sequence[Entry] = (),
    part: Part | None = None,
    recall: Callable[[RunStarted], Done] = lambda _: Done(),
    judged: Record | None = None,
) -> None:
    """Plan the tasks, replay the known failures, run the tasks, and confirm their findings.

    Raise `CannotRun` if the run cannot start. After `RunStarted`, `RunFinished` is always emitted.
    Without `backends`, a spec runs on the reference, or on the framework that it names. The tasks
    that `recall` returns are emitted without being run again.
    """
    names = backends or default_backends(specs)
    targets = jobs.open(partial(_open_for, defined_ops(specs), names, settings))
    opened, are_named = list(targets.values()), bool(backends)
    tasks = plan_tasks(specs, opened, settings, are_named)
    tasks = part.share(tasks) if part else most_expensive_first(tasks)
    share, versions = {task.key for task in tasks}, jobs.environment()
    started = RunStarted(
        settings, opened, specs, len(tasks), are_named, part, share, versions, judged or {}
    )
    done = recall(started)
    recalled = {finished.key for finished in done.tasks}
    tasks = [task for task in tasks if task.key not in recalled]
    remaining_specs = list({task.spec.id: task.spec for task in tasks}.values())
    if errors := validate_all(remaining_specs, jobs, thorough=False):
        raise BadSpecs(errors)
    with Conclusion(targets, settings, emit, done.tried) as conclusion:
        emit(started)
        for finished in done.tasks:
            conclusion.add(finished)
        own = {name: targets[name] for name, _ in share}
        replayed = known_statuses(known, specs, own, settings, jobs)
        emit(KnownReplayed(replayed))
        tasks = [with_known_failures(task, replayed) for task in tasks]
        _execute_all(tasks, expectations(started.judged, tasks), jobs, conclusion)
        conclusion.confirm(jobs, is_part=bool(part))


def _execute_all(
    tasks: Sequence[Task],
    expected: Iterable[ExpectedCoverage | None],
    jobs: Jobs,
    conclusion: Conclusion,
) -> None:
    """Run the tasks. After an interruption, add the failures that unfinished ones have met."""
    folder = reaper.new_folder()
    unfinished = {number: Path(folder, str(number)) for number in range(len(tasks))}
    try:
        calls = list(zip(tasks, expected, unfinished.values(), strict=True))
        for number, finished in jobs.map(execute, calls):
            with uninterrupted():
                del unfinished[number]
                conclusion.add(finished)
            if unfinished:
                conclusion.confirm_early(finished)
    except KeyboardInterrupt:
        for event in interrupted_tasks(unfinished.values()):
            conclusion.add(event)
        raise
    finally:
        reaper.remove_folder(folder)


def with_known_failures(task: Task, replayed: Sequence[KnownStatus]) -> Task:
    own = {n: s for n, s in enumerate(replayed) if s.entry.backend == task.target.name}
    pinned = {n: s.entry for n, s in own.items() if s.entry.pinned}
    entries = {n: entry for n, entry in pinned.items() if entry.condition.spec == task.spec.id}
    return replace(task, known=tuple(s.active for s in own.values() if s.active), entries=entries)


def _open_for(
    ops: Sequence[DefinedOp], names: Sequence[str], settings: Settings
) -> dict[str, Target]:
    targets = open_backends(names, settings, set(map(str, ops)))
    for target in targets.values():
        provide(target, ops)
    return targets


def open_backends(
    names: Sequence[str], settings: Settings, defined: Container[str] = ()
) -> dict[str, Target]:
    targets: dict[str, Target] = {}
    for name in dict.fromkeys(names):
        target = open_backend(name, settings.device, settings.python, defined)
        if targets.setdefault(target.name, target) is not target:
            raise CannotRun(f"backend {name!r}: another backend is named {target.name!r} too")
    for feature, variant in (part for mode in settings.modes for part in mode.parts):
        known = {name for target in targets.values() for name in target.variants.get(feature, ())}
        if variant and variant not in known:
            what = f"variant of {feature} for {' and '.join(targets)}:"
            raise CannotRun(unknown(what, variant, known - {""}))
    return targets


def execute(
    task: Task, expected: ExpectedCoverage | None = None, progress_file: Path | None = None
) -> TaskFinished:
    """Run one task, and measure its time."""
    session = session_for(task.target, task.settings.timeout)
    start, before = time.perf_counter(), session.waited
    finished = _run_task(task, expected, session, Progress(task, progress_file))
    seconds = time.perf_counter() - start
    # A user's code runs entirely in a worker, so all its time counts as the framework's.
    waited = seconds if task.spec.body.is_user_code else session.waited - before
    return replace(finished, seconds=seconds, waited=waited)


def _run_task(
    task: Task, expected: ExpectedCoverage | None, session: Session, progress: Progress
) -> TaskFinished:
    """Judge a task's cells. An error in gradspec makes them undecided, and is not a finding."""
    spec, target = task.spec.id, task.target
    try:
        if task.spec.body.is_user_code:
            finished, survey = run_user_task(task), FeatureSurvey(task.spec, ())
            lost = losses(task, expected, finished.results, survey, session) if expected else []
            return replace(finished, lost=lost)
        search = Search(task, session, progress)
        results = list(search.results())
        known = search.known
        pinned = list(failing_cells(task.spec, task.known, results, session))
        for cell, cause in pinned:
            if isinstance(cause, ActiveKnownFailure):
                known.excused[cell][cause.number] += 1
            else:
                search.failed.append((cell, cause))
        findings, drafts = investigate(task, session, search.failed, known, progress)
        with_findings = {cell for finding in findings for cell in finding.cells}
        results = with_failures(results, findings)
        results = [
            replace(r, cases=r.cases + 1) if r.verdict != "fail" and r.cell in dict(pinned) else r
            for r in results
        ]
        results = [known.applied(result, result.cell in with_findings) for result in results]
        captures = {
            cell: capture(session, trial.case, trial.outcome)
            for cell, trial in (search.samples.items() if task.settings.capture else ())
        }
        return TaskFinished(
            spec,
            target.name,
            results,
            findings,
            captures=captures,
            drafts=drafts,
            excused=sum(known.excused.values(), Counter()),
            skipped=sum(known.skipped.values(), Counter()),
            features=search.survey.by_mode(),
            lost=losses(task, expected, results, search.survey, session) if expected else [],
        )
    except CannotRun as error:
        reason = str(error)
        details = "\n".join([reason, *getattr(error, "__notes__", ())]).rstrip()
    except Exception as error:
        reason = f"a fault of gradspec itself: {type(error).__name__}: {error}"
        details = f"{reason}\n{traceback.format_exc()}"
    session.close()
    undecided = [
        CellResult(task.cell(mode, dtype), str(target.resolved(mode)), "undecided", reason=reason)
        for dtype, modes in task.modes.items()
        for mode in modes
    ]
    return TaskFinished(spec, target.name, undecided, error=details)
