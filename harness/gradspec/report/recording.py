"""Record a run in its report folder: the journal while it runs, and the reports when it ends."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from gradspec.engine.conclusion import key_of
from gradspec.engine.events import Done, Event, RunStarted, TaskFinished, TaskKey
from gradspec.engine.journal import Appender, Header, Journal, read_journal
from gradspec.engine.journal.identity import differences, identity_of
from gradspec.engine.journal.outline import outline_of
from gradspec.engine.request import Request
from gradspec.errors import CannotRun
from gradspec.findings.known.entry import Entry
from gradspec.interruption import uninterrupted
from gradspec.report.folder import writing as folder
from gradspec.report.folder.files import locked, write_files, writing
from gradspec.report.results import Collector


@contextlib.contextmanager
def claimed(out: Path, known: Sequence[Path] = ()) -> Iterator[None]:
    """Lock the report folder, and set its reports aside. Restore them if the block fails early."""
    with locked(out):
        folder.prepare(out, known)
        with uninterrupted():
            has_earlier = folder.set_aside(out)
        try:
            yield
        except Exception as error:
            if has_earlier and not (out / folder.RESULTS).exists():
                with uninterrupted():
                    folder.put_back(out)
                error.add_note(f"The reports in {out} are still those of an earlier run.")
            raise
        except KeyboardInterrupt as error:
            if has_earlier and (out / folder.EARLIER).exists():
                error.add_note(f"The reports of the earlier run are in {out / folder.EARLIER}.")
            raise


class RunRecorder:
    def __init__(
        self,
        out: Path,
        resume: bool,
        known: Sequence[Entry],
        files: Mapping[Path, Sequence[Path]],
        request: Request | None = None,
    ) -> None:
        self.out = out
        self.path = out / folder.JOURNAL
        self.known = known
        self.files = files
        self.earlier = read_journal(self.path) if resume and self.path.exists() else None
        self.recalled: set[TaskKey] = set()
        self.collector = Collector(request)
        self.appender: Appender | None = None

    def recall(self, started: RunStarted) -> Done:
        """Return the work to reuse, or raise `CannotRun` if the journal is of a different run.

        Call this before passing any event.
        """
        identity = identity_of(started, self.known, self.files)
        tasks, outline = sorted(started.share), outline_of(started, self.collector.request)
        python = next((target.python for target in started.backends), None)
        self.header = Header(identity, started.part, tasks, outline, str(Path.cwd()), python)
        if not self.earlier:
            return Done()
        sides = (_resume_identity(self.earlier.header), _resume_identity(self.header))
        if lines := differences(*sides, ("in the journal", "now")):
            opening = f"{self.path}: cannot resume, because this run differs from the journal:"
            closing = "Give the same options again, or leave out --resume to start over."
            raise CannotRun("\n".join([opening, *(f"  {line}" for line in lines), closing]))
        kept = [task for task in self.earlier.tasks.values() if _can_be_reused(task, self.earlier)]
        self.recalled = {task.key for task in kept} & started.share
        return Done(
            [task for task in kept if task.key in self.recalled],
            [tried for tried in self.earlier.tried.values() if tried.key[:2] in self.recalled],
        )

    def __call__(self, event: Event) -> None:
        with uninterrupted(), writing(self.out):
            if isinstance(event, RunStarted):
                if not self.earlier:
                    write_files(self.out, {folder.JOURNAL: self.header.line()})
                size = self.earlier.size if self.earlier else self.path.stat().st_size
                self.appender = Appender(self.path, size)
            self.collector(event)
            is_journaled = isinstance(event, TaskFinished) and event.key in self.recalled
            if self.appender and not is_journaled:
                self.appender.add(event)

    def finish(self) -> folder.Written | None:
        """Write the reports, unless the run never started. Keep the journal if it is incomplete."""
        if not self.appender:
            return None
        self.appender.file.close()
        run, files = self.collector.run(), self.collector.files()
        with writing(self.out):
            if run.complete and self.header.part:
                # A resumed run may have another --fail-on than the header that it continued.
                work = self.path.read_text("utf-8").partition("\n")[2]
                files[folder.PART] = self.header.line() + work
            try:
                written = folder.write_reports(self.out, run, files)
            except CannotRun as error:
                error.add_note(f"What has finished is in {self.path}, for --resume.")
                raise
            if run.complete:
                self.path.unlink(missing_ok=True)
        return written


def _resume_identity(header: Header) -> dict[str, str]:
    """Return what must match in order to resume, which is more than must match to merge."""
    own = {"--part": header.part, "--python": header.python}
    return {**header.identity, **{option: str(value) for option, value in own.items() if value}}


def _can_be_reused(task: TaskFinished, journal: Journal) -> bool:
    """Return whether a journaled task need not run again.

    An error may have been temporary. An unconfirmed finding in user code holds its reproducer as
    source, and gradspec never runs source that it read from a file.
    """
    untried = (finding for finding in task.findings if key_of(finding) not in journal.tried)
    return not task.error and not any(finding.source for finding in untried)
