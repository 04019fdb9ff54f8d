"""A run that is cut short keeps what it finished, and `--resume` does only the rest."""

import json
import os
import resource
import shutil
import signal
import time

import psutil
import pytest

from gradspec.engine import conclusion, run
from gradspec.errors import CannotRun
from gradspec.report.folder.writing import write_reports
from gradspec.report.reading import parse_run
from sample_run import sample, saved
from small_run import (
    RUN,
    command,
    is_gone,
    project,
    reports,
    started,
    unbroken,
    wait_until,
    waiting,
)

pytestmark = pytest.mark.slow

FINISHED = ["ops/softmax", "ops/tanh", "own/twice"]


def journalled(out):
    lines = (out / "journal.jsonl").read_text().split("\n")[1:-1]
    return sorted(entry["task"]["spec"] for entry in map(json.loads, lines) if "task" in entry)


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def earlier_run(home):
    write_reports(home / "reports/latest", parse_run(sample()), {})
    return home / "reports/latest"


@pytest.fixture
def home(tmp_path):
    (tmp_path / "hold").touch()
    return project(tmp_path / "project")


@pytest.fixture
def executed(monkeypatch):
    specs, execute = [], run.execute
    monkeypatch.setattr(run, "execute", lambda *xs: specs.append(xs[0].spec.id) or execute(*xs))
    return specs


def test_after_sigkill_it_ends_with_the_results_of_an_unbroken_run(home, tmp_path, executed):
    out = earlier_run(home)
    earlier = (out / "results.json").read_text()
    with started(home, *RUN, SIGNS=str(tmp_path)) as runner:
        waiting(tmp_path)
        with pytest.raises(CannotRun, match="another gradspec is writing there"):
            command(home, *RUN)
        family = psutil.Process(runner.pid).children(recursive=True)
    wait_until(lambda: all(map(is_gone, family)))
    assert journalled(out) == FINISHED
    assert not (out / "results.json").exists()
    assert (out / ".gradspec-earlier/results.json").read_text() == earlier

    with (out / "journal.jsonl").open("a") as journal:
        journal.write('{"task":{"spec":"own/zz","backend":"mi')
    before = contents(out)
    changed = project(tmp_path / "changed")
    shutil.copytree(out, changed / "reports/latest")
    (changed / "own/zz.yaml").write_text("inputs: {x: {shape: [4]}}\nforward: sinh(x)")
    (changed / "own/twice.yaml").rename(changed / "own/new.yaml")
    (changed / "mine.py").write_text((home / "mine.py").read_text().replace('"1.0"', '"1.1"'))
    with pytest.raises(CannotRun) as refusal:
        command(changed, *RUN, "--resume", "--seed=4", "--part=1/2")
    assert str(refusal.value).splitlines()[1:-1] == [
        "  --seed: 3 in the journal, 4 now",
        "  backend mine: 1.0 on cpu in the journal, 1.1 on cpu now",
        "  --part: not given in the journal, 1/2 now",
        "  only in the journal: spec own/twice",
        "  other content: spec own/zz, module mine",
        "  only now: spec own/new",
    ]
    assert contents(changed / "reports/latest") == before

    elsewhere = home.rename(tmp_path / "elsewhere")
    assert command(elsewhere, *RUN, "--resume") == 1
    assert executed == ["own/zz"]
    assert reports(elsewhere) == unbroken()


@pytest.mark.parametrize(("stop", "jobs"), [(signal.SIGINT, 1), (signal.SIGTERM, 2)])
def test_signal_after_signal_to_the_whole_group_leaves_all_that_finished(
    home, tmp_path, stop, jobs
):
    out = home / "reports/latest"
    with started(home, *RUN, f"--jobs={jobs}", SIGNS=str(tmp_path)) as runner:
        waiting(tmp_path)
        wait_until(lambda: journalled(out) == FINISHED)
        family = psutil.Process(runner.pid).children(recursive=True)
        while runner.poll() is None:
            os.killpg(runner.pid, stop)
            time.sleep(0.005)
        assert (runner.returncode, runner.stderr.read().strip()) == (130, "interrupted")
    wait_until(lambda: all(map(is_gone, family)))
    partial, whole = reports(home)["results.json"], unbroken()["results.json"]
    assert partial["complete"] is False
    assert partial["results"] == [r for r in whole["results"] if r["spec"] in FINISHED]
    assert [(f["id"], f["confirmed"]) for f in partial["findings"]] == [
        (f["id"], None) for f in whole["findings"]
    ]
    assert journalled(out) == FINISHED


@pytest.mark.parametrize("room", [2_000, 30_000], ids=["for the journal", "for the reports"])
def test_a_full_disk_destroys_nothing(home, room, executed, monkeypatch):
    out = earlier_run(home)
    before = contents(out)

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    # Python would cut its bytecode files short.
    with started(home, *RUN, before=limit, PYTHONDONTWRITEBYTECODE="1") as runner:
        lines = runner.stderr.read().splitlines()
        assert runner.wait() == 2
    assert lines == [
        "reports/latest: cannot write reports there: File too large",
        "What has finished is in reports/latest/journal.jsonl, for --resume.",
        "The reports in reports/latest are still those of an earlier run.",
    ]
    assert {k: v for k, v in contents(out).items() if k.name != "journal.jsonl"} == before
    kept = journalled(out)
    assert (len(kept) == 4) == (room == 30_000)
    if len(kept) == 4:
        monkeypatch.setattr(conclusion, "shortest_confirmed", None)  # The journal has those too.
    assert command(home, *RUN, "--resume") == 1
    assert len(kept + executed) == len({*kept, *executed}) == 4
    monkeypatch.undo()
    assert reports(home) == unbroken()


def test_without_a_journal_it_runs_and_says_where_the_time_went(home, executed, capsys):
    line = ["run", "own/zz.yaml", "--backend=mine:Mine", "--mode=eager", "--resume"]
    assert command(home, *line) == 0
    first = reports(home)
    assert command(home, *line) == 0
    assert (executed, reports(home)) == (["own/zz"] * 2, first)
    assert first.keys() == {"results.json", "report.md", "junit.xml"}
    times = json.loads((home / "reports/latest/results.json").read_text())["environment"]
    theirs, ours = (float(times[f"seconds in {what}"]) for what in ("frameworks", "gradspec"))
    assert min(theirs, ours) > 0
    assert f"{theirs:.1f} s in the framework, {ours:.1f} s in gradspec" in capsys.readouterr().out


def test_a_run_that_cannot_start_leaves_the_folder_as_it_was(home):
    out = saved(home / "reports/latest", sample())
    command(home, "report", out)
    before = contents(out)
    with pytest.raises(CannotRun, match="still those of an earlier run"):
        command(home, "run", "own", "--backend=nonesuch")
    assert contents(out) == before
