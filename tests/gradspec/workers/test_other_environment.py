"""The example is installed in an environment of its own, which holds no gradspec."""

import ast
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import numpy as np
import pytest

from conftest import TESTS
from gradspec.backends.opening import available, open_backend
from gradspec.errors import CannotRun
from gradspec.workers.launch import end_fork_servers
from gradspec.workers.processes import Workers

EXAMPLE = TESTS.parent / "examples/gradspec-autograd"
OLD, NEW = "1.8.0", "1.9.1"


def install(python, *packages):
    command = [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--quiet"]
    subprocess.run([*command, "--no-compile", *packages], check=True)


@pytest.fixture
def python(tmp_path):
    """NumPy is linked in, which is quicker than to install it."""
    venv.create(tmp_path / "other", symlinks=True)
    (site,) = tmp_path.glob("other/lib/*/site-packages")
    for part in Path(np.__file__).parents[1].glob("numpy*"):
        (site / part.name).symlink_to(part)
    return tmp_path / "other/bin/python"


@pytest.mark.no_covering
def test_two_releases_are_run_by_entry_point_and_diffed(gradspec, python, tmp_path):
    assert len((EXAMPLE / "gradspec_autograd.py").read_text().splitlines()) < 60
    line = "run --backend autograd --python other --select ops/sum,ops/prod --dtype fp64 --jobs 1"
    install(python, EXAMPLE, f"autograd=={OLD}")
    assert available(str(python)) == ["autograd"]
    old = gradspec(line)
    assert old.document["backends"][0]["version"] == OLD
    shutil.move(old.folder, tmp_path / "old")
    install(python, f"autograd=={NEW}")
    new = gradspec(line)
    (backend,) = new.document["backends"]
    assert (backend["version"], backend["python"]) == (NEW, sys.version.split()[0])
    assert {r["spec"]: r["verdict"] for r in new.results} == {"ops/prod": "fail", "ops/sum": "pass"}

    finding = next(f for f in new.findings if f["derivative"] == "reverse")
    assert (finding["kind"], finding["traits"], finding["confirmed"]) == ("nan", ["zero"], True)
    command = [python, "-I", new.folder / finding["reproducer"]]
    assert "AssertionError" in subprocess.run(command, capture_output=True, text=True).stderr

    diff = gradspec("diff old reports/latest")
    assert (diff.status, OLD in diff.stdout, NEW in diff.stdout) == (0, True, True), diff.stdout


@pytest.mark.parametrize("preloaded", [None, "json"])
def test_a_worker_there_sees_nothing_of_this_environment(python, monkeypatch, preloaded):
    monkeypatch.setenv("PYTHONPATH", sysconfig.get_path("purelib"))
    names = ["gradspec", "numpy", "refgrad", "scipy", "torch", "pytest"]
    body = "def run(names): return sys.prefix, [*filter(importlib.util.find_spec, names)]"
    with Workers("import importlib.util, sys", 1, preloaded, str(python)) as worker:
        assert worker.ask(body, names=names) == [str(python.parents[1]), ["gradspec", "numpy"]]
    end_fork_servers(preloaded)


def test_what_a_worker_loads_is_python_3_10(python):
    prelude = (
        "import sys; from gradspec.backends.adapter import describe, trials;"
        "from gradspec.workers import fork_server"
    )
    body = "run = lambda: [m.__file__ for n, m in sys.modules.items() if n.startswith('gradspec.')]"
    with Workers(prelude, python=str(python)) as worker:
        files = worker.ask(body)
    assert len(files) > 5
    for file in files:
        tree = ast.parse(Path(file).read_text(), feature_version=(3, 10))
        imported = {node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
        assert not imported & {"Self", "StrEnum", "Never", "assert_never", "tomllib"}, file


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "interpreter", "cause"),
    [
        ("torch", "other", r"'torch' in /\S+/other/bin/python: it is not installed there"),
        ("mine:Mine", "other/bin/python", "No module named 'scipy'"),
        ("reference", "other", "takes no --python"),
        ("torch", "other/lib", "the folder has no bin/python"),
        ("torch", "python0.1", "there is no such program"),
        ("torch", "false", "is not a working Python"),
        ("torch", "bare", "NumPy is not installed there"),
    ],
)
def test_an_environment_that_will_not_do(python, write, monkeypatch, target, interpreter, cause):
    monkeypatch.chdir(write("mine.py", "import gradspec, scipy").parent)
    venv.create("bare", symlinks=True)
    with pytest.raises(CannotRun, match=cause):
        open_backend(target, python=interpreter)
