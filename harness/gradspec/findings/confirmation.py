"""Confirm a finding by running its reproducer in a fresh process."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from gradspec.findings.reproducer import MARKER
from gradspec.oracle.failure import Failure
from gradspec.workers import memory, reaper
from gradspec.workers.folders import runnable_here
from gradspec.workers.interpreters import environment
from gradspec.workers.launch import START_TIMEOUT
from gradspec.workers.monitoring import ProcessTree
from gradspec.workers.pipes import Incoming, pump
from gradspec.workers.processes import POLL_INTERVAL

_OUTPUT_KEPT = 1_000_000
_FAULTHANDLER_TIMEOUT = "Timeout ("


def confirm(source: str, failure: Failure, timeout: float, python: str | None = None) -> bool:
    """Say whether the reproducer fails in the same way as `failure`."""
    status, output = _run(source, START_TIMEOUT + timeout, python)
    if status is None:
        return failure.kind == "timeout"
    if failure.kind == "crash":
        # A signal must be repeated by a signal, and not by some other error in the script.
        # The launcher of several ranks passes on only that one of them failed.
        return status < 0 if failure.cause == "signal" and not failure.on_ranks else status != 0
    expected = _FAULTHANDLER_TIMEOUT if failure.kind == "timeout" else failure.exception or MARKER
    return status != 0 and expected in output


def _run(source: str, timeout: float, python: str | None) -> tuple[int | None, str]:
    """Return the exit status of a script, or None if it timed out, and its stderr."""
    with ExitStack() as stack:
        folder, log = reaper.new_folder(), Incoming(_OUTPUT_KEPT)
        stack.callback(reaper.remove_folder, folder)
        stack.callback(os.close, log.ours)
        stack.callback(os.close, log.theirs)
        script = Path(folder, "repro.py")
        script.write_text(runnable_here(source), "utf-8")
        process = subprocess.Popen(
            [python or sys.executable, script],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=log.theirs,
            env=environment(python) | {"TMPDIR": folder},
            process_group=0,  # So that its ranks can be ended with it.
        )
        stack.callback(process.wait)
        stack.callback(reaper.end_group, process.pid)
        reaper.watch_group(process.pid)
        memory.make_expendable(process.pid)
        deadline, tree = time.monotonic() + timeout, ProcessTree(process.pid)
        while process.poll() is None and time.monotonic() < deadline:
            pump([log], POLL_INTERVAL)
            if tree.largest_memory() > memory.memory_limit():
                process.kill()
        return process.returncode, log.text()
