"""A worker that dies or hangs fails one case and not the run, and never outlives the runner."""

import json
import signal
import subprocess
import sys
import time

import psutil
import pytest

from conftest import environment
from gradspec.errors import CannotRun
from gradspec.workers import monitoring
from gradspec.workers.exceptions import PreludeError, WorkerLost, WorkerRaised
from gradspec.workers.launch import end_fork_servers
from gradspec.workers.processes import Workers


@pytest.fixture(autouse=True, scope="module")
def fork_servers():
    yield
    end_fork_servers("json")


def test_a_segfault_is_a_finding_and_the_other_cases_go_on(gradspec):
    run = gradspec(
        "run --backend planted:Segfault --mode eager --dtype fp32 --select ops/sin,ops/cos"
    )
    (finding,) = run.findings
    assert (finding["kind"], finding["confirmed"]) == ("crash", True)
    assert "signal 11" in finding["message"]
    assert run.reproduce(finding, FIXED="1").returncode == 0
    assert {r["spec"]: r["verdict"] for r in run.results} == {"ops/cos": "pass", "ops/sin": "fail"}


def test_a_hang_is_one_finding_that_costs_seven_timeouts_in_all_modes(gradspec, tmp_path):
    run = gradspec("run --backend misbehaving:Hangs --select ops/tanh,ops/sum --timeout 2 --jobs 1")
    (finding,) = run.findings
    assert (finding["kind"], finding["confirmed"]) == ("timeout", True)
    assert len((tmp_path / "hangs").read_text().split()) <= 7
    eager = {(r["spec"], r["verdict"]) for r in run.results if r["mode"] == "eager"}
    assert eager == {("ops/sum", "pass"), ("ops/tanh", "fail"), ("ops/tanh", "undecided")}
    left = [r for r in run.results if r["spec"] == "ops/tanh" and r["verdict"] != "fail"]
    assert all("timed out 3 times" in result["reason"] for result in left)


@pytest.mark.no_covering
def test_a_crash_that_does_not_repeat_is_noted_and_not_blamed(gradspec):
    run = gradspec("run --backend planted:CrashesOnce --mode eager --dtype fp32 --select ops/sin")
    (result,) = run.results
    assert (run.status, result["verdict"]) == (0, "pass")
    assert "did not repeat" in result["notes"][0]
    for report in (run.stdout, *((run.folder / f"report.{x}").read_text() for x in ("md", "html"))):
        assert "but a fresh worker did not repeat that" in report


@pytest.mark.no_covering
def test_what_an_exception_leaves_behind_is_not_blamed_on_later_cases(gradspec):
    line = "run --backend misbehaving:LeavesAMess --mode eager --dtype fp32 --jobs 1"
    run = gradspec(line, "--select", "ops/tanh")
    (finding,) = run.findings
    assert "no kernel for this number" in finding["message"]
    assert finding["confirmed"]
    assert "is still open, but a fresh worker did not repeat that" in " ".join(run.stdout.split())


def descendants(pid):
    return psutil.Process(pid).children(recursive=True)


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stop", "options", "least"),
    [
        (signal.SIGINT, "misbehaving:Hangs --mode eager --jobs 2", 4),
        (signal.SIGTERM, "misbehaving:HangsInReproducers --mode sharded --jobs 1", 4),
        (signal.SIGKILL, "misbehaving:Hangs --mode sharded --jobs 2", 5),
        (signal.SIGKILL, "misbehaving:HangsInReproducers --mode eager --jobs 1", 2),
    ],
)
def test_no_process_or_folder_outlives_the_runner(tmp_path, stop, options, least):
    line = f"run --select ops/tanh,ops/sum --dtype fp32 --backend {options}"
    runner = subprocess.Popen(
        [sys.executable, "-m", "gradspec", *line.split()],
        cwd=tmp_path,
        env=environment(TMPDIR=str(tmp_path)),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        # A shell that runs the tests in the background has them ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        wait_until((tmp_path / "hangs").exists)
        started = descendants(runner.pid)
        assert len(started) >= least
        runner.send_signal(stop)
        status = runner.wait(60)
    finally:
        runner.kill()
    wait_until(lambda: not any(map(is_running, started)))
    assert not list(tmp_path.glob("gradspec-*"))
    if stop != signal.SIGKILL:
        assert status == 130
        assert (
            json.loads((tmp_path / "reports/latest/results.json").read_text())["complete"] is False
        )


def test_fork_servers_workers_and_their_children_end_with_a_killed_owner(tmp_path):
    script = """
from gradspec.workers.processes import Workers
workers = Workers("import os, subprocess; child = subprocess.Popen(['sleep', '600'])", 2, "json")
(ranks,) = workers.call("def run(): return os.getppid(), os.getpid(), child.pid", [{}], 60)
print(*(pid for rank in ranks for pid in rank), flush=True)
input()"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    env = environment(TMPDIR=str(tmp_path))
    with subprocess.Popen([sys.executable, "-c", script], env=env, **pipes) as owner:
        reported = set(map(int, owner.stdout.readline().split())) - {owner.pid}
        started = descendants(owner.pid)
        owner.kill()
    assert reported and reported <= {process.pid for process in started}
    wait_until(lambda: not any(map(is_running, started)))
    assert not list(tmp_path.iterdir())


def test_the_worker_needs_only_numpy():
    script = (
        "import sys; before = set(sys.modules);"
        "import gradspec, gradspec.workers.worker, gradspec.backends.adapter.describe;"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert set(loaded.stdout.split()) - sys.stdlib_module_names == {"gradspec", "numpy"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("waiting", "seconds", "is_deadlock"),
    [
        ("time.sleep(60)", 0.4, True),
        ("[time.sleep(0.01) or sum(range(2000)) for _ in range(6000)]", 3, True),
        ("subprocess.run([sys.executable, '-c', BUSY])", 0.4, False),
    ],
)
def test_ranks_that_all_sleep_or_poll_are_a_deadlock_unless_a_child_works(
    monkeypatch, waiting, seconds, is_deadlock
):
    monkeypatch.setattr(monitoring, "DEADLOCK_SECONDS", seconds)
    busy = "import time\nend = time.monotonic() + 1.6\nwhile time.monotonic() < end: pass"
    body = f"def run(): {waiting}; return 1"
    with Workers(f"import subprocess, sys, time\nBUSY = {busy!r}", 2, "json") as workers:
        if is_deadlock:
            with pytest.raises(WorkerLost) as lost:
                workers.call(body, [{}], 50)
            assert (lost.value.kind, lost.value.cause) == ("timeout", "deadlock")
        else:
            assert workers.call(body, [{}], 50) == [[1, 1]]


def test_a_forked_worker_that_crashes_is_told_by_its_signal_and_the_next_is_fresh():
    with Workers("import json, os", 1, "json") as worker:
        server = worker.ask("def run(): json.mark = 1; return os.getppid()")
        with pytest.raises(CannotRun, match="signal 6"):
            worker.ask("def run(): os.abort()")
        fresh = worker.ask("def run(): return os.getppid(), hasattr(json, 'mark')")
    assert fresh == [server, False]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("os.abort()", "signal"),
        ("os._exit(3)", "exit"),
        ("time.sleep(60)", "timeout"),
        ("exec(HOG)", "memory"),
        ("subprocess.run([sys.executable, '-c', HOG])", "memory"),
    ],
)
def test_a_lost_worker_keeps_its_earlier_results_and_is_replaced(monkeypatch, fault, cause):
    monkeypatch.setenv("GRADSPEC_MEMORY_MB", "100")
    hog = "import time; held = b'x' * 150 * 2**20; time.sleep(60)"
    body = f"def run(x): return x or {fault}"
    with Workers(f"import os, subprocess, sys, time\nHOG = {hog!r}") as worker:
        with pytest.raises(WorkerLost) as lost:
            worker.call(body, [{"x": 1}, {"x": 0}, {"x": 2}], 2 if cause == "timeout" else 50)
        assert (lost.value.cause, lost.value.completed) == (cause, [[1]])
        assert worker.call(body, [{"x": 3}], 50) == [[3]]


@pytest.mark.parametrize(("raising", "are_kept"), [("01", True), ("1", False)])
def test_an_exception_carries_data_and_ends_ranks_that_did_not_all_raise(raising, are_kept):
    prelude = "import os\nfrom gradspec.workers.exceptions import ErrorWithData"
    body = """
def run(raising):
    if (rank := os.environ["GRADSPEC_RANK"]) in raising:
        raise ErrorWithData({"rank": rank})"""
    with Workers(prelude, 2, "json") as workers:
        with pytest.raises(WorkerRaised) as raised:
            workers.call(body, [{"raising": raising}], 50)
        assert (raised.value.error.data, workers.are_running) == ({"rank": raising[0]}, are_kept)


def test_a_failed_prelude_gives_its_cause_and_leaves_no_worker():
    worker = Workers("raise OSError('no driver')")
    with pytest.raises(PreludeError) as error:
        worker.start()
    assert (error.value.cause, worker.are_running) == ("OSError: no driver", False)
