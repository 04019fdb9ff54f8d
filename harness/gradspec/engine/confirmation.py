"""Running a reproducer in a fresh process, to see that the finding stands on its own."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from gradspec.backends.folders import runnable_here
from gradspec.backends.interpreters import environment
from gradspec.backends.processes import START_TIMEOUT
from gradspec.engine.reproducer import MARKER
from gradspec.oracle.failure import Failure

_OUTPUT_KEPT = 1_000_000


def confirm(source: str, failure: Failure, timeout: float, python: str | None = None) -> bool:
    """Whether the reproducer fails, and in the way that the finding says."""
    status, output = _run(source, START_TIMEOUT + timeout, python)
    if failure.kind == "crash":
        return status != 0
    if "gradspec.check.report.Mismatch" in output:
        return True
    signs = {"raised": failure.site.partition(":")[0], "timeout": "Timeout ("}
    return status != 0 and signs.get(failure.kind, MARKER) in output


def _run(source: str, timeout: float, python: str | None) -> tuple[int, str]:
    with tempfile.TemporaryDirectory(prefix="gradspec-") as folder, tempfile.TemporaryFile() as log:
        script = Path(folder, "repro.py")
        script.write_text(runnable_here(source), "utf-8")
        process = subprocess.Popen(
            [python or sys.executable, script],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=log,
            env=environment(python) | {"TMPDIR": folder},
            process_group=0,  # So that its ranks can be ended with it.
        )
        try:
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(timeout)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        log.seek(max(log.seek(0, os.SEEK_END) - _OUTPUT_KEPT, 0))
        return process.returncode, log.read().decode(errors="replace")
