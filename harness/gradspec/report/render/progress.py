"""The progress bar of a run."""

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from gradspec.engine import events
from gradspec.text import printable


class ProgressBar:
    """An event listener that draws a bar on standard error, if that is a terminal."""

    def __init__(self) -> None:
        console = Console(stderr=True)
        label = TextColumn("{task.description}", markup=False)
        columns = (BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), label)
        self.progress = Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        )
        self.bar = self.progress.add_task("")
        self.failing = 0

    def __call__(self, event: events.Event) -> None:
        match event:
            case events.RunStarted():
                self.progress.update(self.bar, total=event.tasks)
                self.progress.start()
            case events.TaskFinished():
                self.failing += bool(event.findings)
                label = f"{self.failing} failing; finished {event.spec} on {event.backend}"
                self.progress.update(self.bar, advance=1, description=printable(label))
            case events.SearchFinished():
                label = "confirming findings"
                self.progress.reset(self.bar, total=event.findings, description=label)
            case events.FindingTried():
                self.progress.advance(self.bar)
            case events.RunFinished() if not self.progress.disable:
                self.progress.stop()
