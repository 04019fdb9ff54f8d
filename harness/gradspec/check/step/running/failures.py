"""Describe a run of a step that raised, hung or was lost."""

import re
import traceback
from collections.abc import Sequence
from pathlib import Path

from gradspec.check import moved
from gradspec.check.step.running.watchdog import Hang
from gradspec.recording.support import BadStep

LONGER = "; if it only needs longer, pass timeout="
_PACKAGE = str(Path(__file__).parents[3])
_RELAYS = ("torch/_compile.py", "torch/_dynamo/eval_frame.py", "torch/_ops.py")
"""The files through which our hooks are called."""
_DUMPED_FRAME = re.compile(r'  File "(.*)", line (\d+) in (.*)')


class StepFailed(Exception):
    def __init__(self, what: str, traceback: str = "", rank: int | None = None) -> None:
        """`what` completes a sentence that begins with the function's name."""
        super().__init__(what, traceback, rank)
        self.what, self.traceback, self.rank = what, traceback, rank
        self.function = "step"

    def __str__(self) -> str:
        where = "" if self.rank is None else f" on rank {self.rank}"
        return f"{self.function}{where} {self.what}"


def failure_from(
    error: BaseException, rank: int | None = None, is_ours: bool = False
) -> StepFailed:
    """`is_ours` if it was raised while the step was prepared, or while its results were read."""
    frames = _of_the_step(traceback.extract_tb(error.__traceback__))
    summary = "".join(traceback.format_exception_only(error)).strip()
    if isinstance(error, Hang):
        return StepFailed(f"hung: it {error}{LONGER}", _formatted(frames), rank)
    if isinstance(error, BadStep):
        return StepFailed(f"cannot be checked: {error}", _formatted(frames), rank)
    if lack := moved.behind(error):
        return StepFailed(f"cannot be checked: {lack}", _formatted(frames), rank)
    first_line = summary.partition("\n")[0]
    who = "cannot be checked: gradspec " if is_ours else ""
    return StepFailed(f"{who}raised {first_line}", f"{_formatted(frames)}{summary}", rank)


def dumped_traceback(dump: str) -> str:
    """Format the main thread's part of what `faulthandler` wrote. It is the last part."""
    last = re.split(r"(?m)^(?:Current thread|Thread|Stack) .*$", dump)[-1]
    found = reversed(_DUMPED_FRAME.findall(last))
    frames = [traceback.FrameSummary(file, int(line), name) for file, line, name in found]
    return _formatted(_of_the_step(frames))


def _of_the_step(frames: Sequence[traceback.FrameSummary]) -> list[traceback.FrameSummary]:
    """Leave out what called the step, and gradspec's hooks inside it."""
    starts = [n for n, frame in enumerate(frames) if frame.name == "_call_step"]
    if not starts:
        return list(frames)
    inside = frames[starts[0] + 1 :]
    return [
        x for x in inside if not (x.filename.startswith(_PACKAGE) or x.filename.endswith(_RELAYS))
    ]


def _formatted(frames: Sequence[traceback.FrameSummary]) -> str:
    lines = traceback.format_list(frames)
    return "".join(["Traceback (most recent call last):\n", *lines]) if lines else ""
