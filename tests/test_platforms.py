"""gradspec on Windows and macOS, as far as `other_platform/sitecustomize.py` simulates them."""

import os
import shutil
import subprocess
import sys
import textwrap

import pytest

from conftest import TESTS
from gradspec.workers.memory import limiting_source

pytestmark = pytest.mark.slow
STORED = TESTS / "gradspec/engine/stored"
COMMANDS = """
import contextlib, io, sys

import gradspec.pytest_plugin, gradspec.testing.nodes
from gradspec.cli import main

def command(line):
    sys.argv[1:] = line.split()
    with contextlib.redirect_stdout(out := io.StringIO()), contextlib.redirect_stderr(out):
        try:
            main()
        except SystemExit as exiting:
            return exiting.code, out.getvalue()
"""


def run_on(platform, source, folder, **variables):
    variables |= {"PRETENDED_PLATFORM": platform, "PYTHONPATH": str(TESTS / "other_platform")}
    # On Windows, text without a named encoding is not UTF-8.
    variables |= {"PYTHONWARNDEFAULTENCODING": "1"}
    strict = "import warnings; warnings.filterwarnings('error', '', EncodingWarning, 'gradspec')\n"
    command = [sys.executable, "-c", strict + textwrap.dedent(source)]
    done = subprocess.run(
        command, cwd=folder, env=os.environ | variables, capture_output=True, text=True
    )
    assert not done.returncode, done.stdout + done.stderr


def test_on_windows_the_commands_work_or_say_what_they_need(tmp_path):
    shutil.copytree(STORED, tmp_path / "old")
    source = """
        for line, words in [
            ("list --select ops/sin", "ops/sin"),
            ("validate --select ops/sin,ops/cos --jobs 2", "2 specs are valid"),
            ("report old", "report.html"),
            ("diff old old", "PASSED"),
        ]:
            status, text = command(line)
            assert status == 0 and words in text, (line, status, text)
        for line in ("run --select ops/sin", "list --backend reference"):
            status, text = command(line)
            assert status == 2 and "need Linux or macOS; on Windows, use WSL" in text, (line, text)
    """
    run_on("win32", COMMANDS + textwrap.dedent(source), tmp_path)
    assert (tmp_path / "old/report.html").exists() and not (tmp_path / "reports").exists()


@pytest.mark.framework
def test_on_windows_a_check_works_without_ranks(tmp_path):
    source = """
        import pytest, torch, gradspec
        from gradspec.check.step.running import watchdog

        x = torch.linspace(-1, 1, 4)
        assert gradspec.check(torch.sin, x, modes=["eager"]).checked == ["args[0]"]
        with pytest.raises(gradspec.Mismatch):
            gradspec.check(lambda x: x * x.detach(), x, modes=["eager"])
        with pytest.raises(gradspec.Undecided, match="need Linux or macOS"):
            gradspec.check(torch.sin, x, shard=[0], modes=["sharded"])

        import gradspec.check.step.entry

        limits = watchdog.TimeLimits(0.1, 0.1)
        with pytest.raises(watchdog.Hang), watchdog.watched(limits, [], None):
            while True:
                pass
    """
    run_on("win32", source, tmp_path)


def test_on_macos_the_memory_limit_and_deadlocks_need_no_proc(tmp_path):
    source = """
        from gradspec.workers import monitoring
        import psutil
        from gradspec.workers.exceptions import WorkerLost
        from gradspec.workers.processes import Workers

        def outcome(statement, load=0):
            psutil.getloadavg = lambda: (load, load, load)
            try:
                return workers.call(f"def run(): {statement}; return 1", [{}], 50)
            except WorkerLost as lost:
                return lost.cause

        monitoring.DEADLOCK_SECONDS = 0.8
        with Workers("import subprocess, time", 2, "json") as workers:
            assert outcome("[subprocess.run(['sleep', '0.1']) for _ in range(15)]") == [[1, 1]]
            assert outcome("time.sleep(1.5)", load=10**4) == [[1, 1]]
            assert outcome("time.sleep(60)") == "deadlock"
        with Workers("import time") as workers:
            assert outcome("held = b'x' * 150 * 2**20; time.sleep(60)") == "memory"
    """
    run_on("darwin", source, tmp_path, GRADSPEC_MEMORY_MB="100")


def test_on_macos_a_reproducer_limits_its_own_memory(monkeypatch):
    pretending = "import resource, sys, time, types; sys.platform = 'darwin'\n"
    usage = "resource.getrusage = lambda _: types.SimpleNamespace(ru_maxrss={} * 2**20)\n"
    monkeypatch.setenv("GRADSPEC_MEMORY_MB", "100")
    for peak, seconds, status in ((99, 0.2, 0), (101, 30, 1)):
        source = (
            f"{pretending}{usage.format(peak)}{limiting_source('limit')}\ntime.sleep({seconds})"
        )
        done = subprocess.run([sys.executable, "-c", source], capture_output=True, text=True)
        assert (done.returncode, "MemoryError" in done.stderr) == (status, bool(status))
