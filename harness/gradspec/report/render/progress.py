"""The progress bar of a run."""

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from gradspec.engine.events import (
    Event,
    FindingTried,
    RunFinished,
    RunStarted,
    SearchFinished,
    TaskFinished,
)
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

    def __call__(self, event: Event) -> None:
        match event:
            case RunStarted():
                self.progress.update(self.bar, total=event.tasks)
                self.progress.start()
            case TaskFinished():
                self.failing += bool(event.findings)
                label = printable(
                    f"{self.failing} failing; finished {event.spec} on {event.backend}"
                )
                self.progress.update(self.bar, advance=1, description=label)
            case SearchFinished():
                self.progress.reset(
                    self.bar, total=event.findings, description="confirming findings"
                )
            case FindingTried():
                self.progress.advance(self.bar)
            case RunFinished() if not self.progress.disable:
                self.progress.stop()
