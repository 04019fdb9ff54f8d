"""Confirm a finding by running its reproducer in a fresh process."""

import os
import signal
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from gradspec.oracle.failure import Failure
from gradspec.workers import memory, reaper
from gradspec.workers.folders import runnable_here
from gradspec.workers.launch import START_TIMEOUT, start_script
from gradspec.workers.monitoring import ProcessTree
from gradspec.workers.pipes import Incoming, pump
from gradspec.workers.processes import POLL_INTERVAL

MARKER = "WRONG:"
"""A script prints this when a number is wrong."""
HANG = "Timeout ("
"""`faulthandler` prints this when it ends a script."""
_OUTPUT_KEPT = 1_000_000
_DEADLOCK_TIMEOUT = 15.0


@dataclass(frozen=True)
class Reproducer:
    source: str
    proof: tuple[str, ...]
    """Texts that must all be in its stderr, to show that it fails for the right reason.

    If a signal ends the script, the signal's name counts as part of stderr.
    """
    examiner: str = ""
    """Source that runs before it on trial, and is not part of the saved file."""


def hang_timeout(failure: Failure, timeout: float) -> float:
    return min(timeout, _DEADLOCK_TIMEOUT) if failure.cause == "deadlock" else timeout


def first_confirmed(
    candidates: Sequence[Reproducer],
    timeout: float,
    python: str | None = None,
    shares_caches: bool = False,
    imports: Sequence[str] = (),
) -> tuple[str, bool]:
    """Return the first source that fails as it should and True, or else the last one and False.

    With `shares_caches`, it runs in the workers' temporary folder, which holds the caches. With
    `imports`, it is forked from a process that has imported those modules and done nothing else.
    """
    for candidate in candidates:
        source = candidate.examiner + candidate.source
        status, output = _run(source, START_TIMEOUT + timeout, python, shares_caches, imports)
        if status is None:
            output = HANG
        elif status < 0:
            output += signal.Signals(-status).name
        if status != 0 and all(text in output for text in candidate.proof):
            return candidate.source, True
    return candidates[-1].source, False


def _run(
    source: str, timeout: float, python: str | None, shares_caches: bool, imports: Sequence[str]
) -> tuple[int | None, str]:
    """Return the exit status of a script, or None if it timed out, and its stderr."""
    with ExitStack() as stack:
        folder, log = reaper.new_folder(), Incoming(_OUTPUT_KEPT)
        stack.callback(reaper.remove_folder, folder)
        stack.callback(os.close, log.ours)
        stack.callback(os.close, log.theirs)
        script = Path(folder, "repro.py")
        script.write_text(runnable_here(source), "utf-8")
        nothing = stack.enter_context(Path(os.devnull).open("r+b")).fileno()
        variables = {} if shares_caches else {"TMPDIR": folder}
        files = (nothing, nothing, log.theirs)
        process = start_script(str(script), files, variables, python, imports)
        stack.callback(process.wait)
        stack.callback(reaper.end_group, process.pid)  # This ends its ranks too.
        reaper.watch_group(process.pid)
        memory.make_expendable(process.pid)
        deadline, tree = time.monotonic() + timeout, ProcessTree(process.pid)
        while process.poll() is None and time.monotonic() < deadline:
            pump([log], POLL_INTERVAL)
            if tree.largest_memory() > memory.memory_limit():
                process.kill()
        return process.poll(), log.text()
