"""A real Dask scheduler and two workers on loopback, with a gradspec of their own."""

import contextlib
import json
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import dask
import psutil
import pytest
from distributed import Client

import gradspec
import refgrad
from conftest import environment
from gradspec.backends.registry import BACKEND_SPELLINGS
from gradspec.engine.user_code import user_files
from gradspec.errors import CannotRun
from gradspec.spec.catalogue import bundled_root, load_selected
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

LOOPBACK = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
IMPATIENT = {"distributed.comm.timeouts.connect": "1s"}
RESTFUL = {
    "WORKER__PROFILE__ENABLED": "False",
    "ADMIN__TICK__INTERVAL": "1s",
    "ADMIN__SYSTEM_MONITOR__INTERVAL": "1h",
    "ADMIN__SYSTEM_MONITOR__GIL__ENABLED": "False",
}
"""The processes of an idle cluster would otherwise keep watching themselves."""
ONE_SPEC = ["run", "own/zz.yaml", "--backend=mine:Mine", "--mode=eager", "--dtype=fp64"]


class Cluster(contextlib.ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.installed = folder, folder / "installed"
        for package in (gradspec, refgrad):
            shutil.copytree(Path(package.__file__).parent, self.installed / package.__name__)
        shutil.copytree(bundled_root(), self.installed / "gradspec/specs", dirs_exist_ok=True)

    def start(self, role, *options, **extra):
        variables = environment(TMPDIR=str(self.folder), **extra)
        variables["PYTHONPATH"] = str(self.installed)
        variables |= {f"DASK_DISTRIBUTED__{key}": value for key, value in RESTFUL.items()}
        line = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *options]
        own = psutil.Popen(line, cwd=self.folder, env=variables, stderr=subprocess.DEVNULL)
        self.callback(end, own)
        return own

    def scheduler(self):
        file = self.folder / "scheduler.json"
        own = self.start("scheduler", "--port=0", f"--scheduler-file={file}")
        wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        self.option = f"--scheduler={self.address}"
        return own

    def worker(self, name, *options):
        own = {"MACHINE": name, "SIGNS": str(self.folder)}
        return self.start("worker", self.address, "--memory-limit=0", "--no-nanny", *options, **own)

    def jobs(self):
        """The folders of those that run. A job removes its own when it ends."""
        return list(self.folder.glob("gradspec-*"))


def end(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        for member in (process, *process.children(recursive=True)):
            with contextlib.suppress(psutil.NoSuchProcess):
                member.kill()
    process.wait()


def job_of(pid):
    """The job above a backend's worker, with all its processes."""
    parents = psutil.Process(pid).parents()
    job = next(p for p in parents if "gradspec.engine.cluster.job" in p.cmdline())
    return [job, *job.children(recursive=True)]


def test_a_cluster_from_its_start_to_its_end(tmp_path):
    """One test, because a cluster takes seconds to start."""
    home, signs = project(tmp_path / "project"), tmp_path / "cluster"
    with Cluster(signs) as cluster:
        scheduler = cluster.scheduler()
        with (
            dask.config.set(IMPATIENT),
            pytest.raises(CannotRun, match=r"no worker for 1 s|scheduler"),
        ):
            command(home, *RUN, cluster.option)
        members = [
            scheduler,
            cluster.worker("a", "--nthreads=2"),
            cluster.worker("b", "--nthreads=1"),
        ]
        with Client(cluster.address, set_as_default=False) as client:
            client.wait_for_workers(2)
        lines = (line for member in members for line in member.net_connections())
        assert {x.laddr.ip for x in lines if x.status == psutil.CONN_LISTEN} == {"127.0.0.1"}

        (signs / "version-a").write_text("1.1")
        with pytest.raises(CannotRun, match=r"version of mine is 1.\d there, but 1.\d on tcp"):
            command(home, *RUN, cluster.option)
        (signs / "version-a").unlink()

        (signs / "hold").touch()
        with started(home, *ONE_SPEC, cluster.option):
            family = job_of(waiting(signs))
        wait_until(lambda: all(map(is_gone, family)) and not cluster.jobs())
        next(signs.glob("waiting-*")).unlink()

        with started(home, *RUN, cluster.option) as runner:
            family = job_of(waiting(signs))
            for name in ("mine.py", "slopes.py", "own/zz.yaml"):
                (home / name).unlink()
            family[0].parent().kill()
            wait_until(lambda: all(map(is_gone, family)))
            (signs / "hold").unlink()
            assert (runner.stderr.read(), runner.wait()) == ("", 1)
        assert reports(home) == unbroken()

        (signs / "crash").touch()
        with (project(home) / "slopes.py").open("a") as large:
            large.write("# Large modules travel in another way.\n" * 10_000)
        assert command(home, *ONE_SPEC, cluster.option) == 1
        (finding,) = reports(home)["results.json"]["findings"]
        assert (finding["kind"], finding["confirmed"]) == ("crash", True)

        (cluster.installed / "refgrad/patch.py").write_text("")
        with pytest.raises(CannotRun, match=r"worker tcp.*: the code of gradspec is \w+ there"):
            command(home, *ONE_SPEC, cluster.option)
        wait_until(lambda: not cluster.jobs())

        (cluster.installed / "refgrad/patch.py").unlink()
        for sign in signs.glob("waiting-*"):
            sign.unlink()
        (signs / "hold").touch()
        with started(home, *ONE_SPEC, cluster.option) as runner:
            waiting(signs)
            scheduler.kill()
            assert "the scheduler no longer answers" in runner.stderr.readline()
            assert runner.wait() == 2


def test_an_address_where_nothing_listens_is_an_error(tmp_path):
    with socket.socket() as own, dask.config.set(IMPATIENT):
        own.bind(("127.0.0.1", 0))
        with pytest.raises(CannotRun, match="no Dask scheduler answers there"):
            command(project(tmp_path), *ONE_SPEC, f"--scheduler=127.0.0.1:{own.getsockname()[1]}")


@pytest.mark.parametrize("address", ["", "8786", "tcp://"])
def test_what_is_no_address_starts_no_cluster(tmp_path, address):
    with pytest.raises(CannotRun, match="expected an address"):
        command(project(tmp_path), *ONE_SPEC, f"--scheduler={address}")


def test_a_function_takes_along_what_it_imports(tmp_path, write, monkeypatch):
    monkeypatch.chdir(tmp_path)
    spec = "function: fused:f\nreference: plain.sub:f\nframework: torch\ninputs: {x: {shape: [2]}}"
    write("specs/s.yaml", spec)
    write("specs/fused.py", "import os, one as a, torch\ndef f(x):\n    from two.deep import g")
    taken = ["one.py", "plain/__init__.py", "plain/table.csv", "two/deep.py"]
    for name in (*taken, "plain/.git/HEAD", "two/data.csv", "unused.py", "specs/other.py"):
        write(name, "")
    assert user_files(load_selected([Path("specs/s.yaml")], [], BACKEND_SPELLINGS), ["torch"]) == {
        tmp_path: [tmp_path / name for name in taken],
        tmp_path / "specs": [tmp_path / "specs/fused.py"],
    }
