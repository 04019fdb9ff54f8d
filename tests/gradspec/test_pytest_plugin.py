"""The plugin as a project meets it: found by entry point, in a pytest process of its own."""

import json
import runpy
import subprocess
import sys
import types
from pathlib import Path

import pytest

from conftest import environment
from forking import run_pytest
from gradspec import pytest_plugin

SINE = "id: sine\ninputs: {x: {shape: [3]}}\nforward: sin(x)"


@pytest.fixture
def project(tmp_path, write):
    write("pytest.ini", "[pytest]\ngradspec_dtype = fp32\ngradspec_mode = eager")

    def run(line, fresh=False, **extra):
        words, env = ["-v", "-rsx", *line.split()], environment(COLUMNS="200", **extra)
        if not fresh:
            return run_pytest(words, tmp_path, env)
        command = [sys.executable, "-m", "pytest", *words]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run


def test_a_project_without_specs_loads_none_of_the_engine(project, write):
    write(
        "test_a.py",
        "import sys\ndef test(): assert not {'numpy', 'gradspec.engine'} & {*sys.modules}",
    )
    assert project("-p no:hypothesispytest -p no:jaxtyping", fresh=True).returncode == 0


@pytest.mark.slow
def test_each_spec_backend_and_mode_is_an_item_and_xdist_gives_one_report(project, write, tmp_path):
    write("specs/sine.gradspec.yaml", SINE)
    write("specs/other.yaml", "not: a spec")
    write("specs/flat.gradspec.yml", "inputs: {x: {shape: [3]}}\nforward: floor(x)")
    done = project(
        "-n 2 --gradspec-select ops/tanh --gradspec-backend reference,one_page:Tiny "
        "--gradspec-mode eager,static --gradspec-out out --gradspec-seed 7 -k not(tiny-static)",
        fresh=True,
    )
    assert done.returncode == 0, done.stdout
    assert "PASSED specs/sine.gradspec.yaml::sine[reference-static]" in done.stdout
    assert "PASSED gradspec::ops/tanh[tiny-eager]" in done.stdout
    assert "unsupported: tiny has no op sin" in done.stdout
    assert "undecided: a zero gradient would have passed" in done.stdout
    assert "5 passed, 4 skipped" in done.stdout
    document = json.loads((tmp_path / "out/results.json").read_text())
    assert (len(document["results"]), document["seed"], document["complete"]) == (9, 7, True)


@pytest.mark.slow
def test_a_run_that_judged_nothing_does_not_pass(project, write):
    write("flat.gradspec.yaml", "inputs: {x: {shape: [3]}}\nforward: floor(x)")
    done = project("-p no:hypothesispytest -p no:jaxtyping")
    assert (done.returncode, "NOTHING WAS JUDGED" in done.stdout) == (5, True)


def test_a_finding_fails_and_a_known_one_is_a_strict_xfail(project, write, gradspec, tmp_path):
    write("sine.gradspec.yaml", SINE)
    options = "--gradspec-backend planted:NanAtZero --gradspec-select ops/cos"
    done = project(f"{options} --gradspec-out reports/latest")
    assert "1 failed, 1 passed" in done.stdout
    assert "Pattern: NaN where x is 0." in done.stdout
    assert "gradspec: FAILED: 1 high-severity finding.\n" in done.stdout
    assert "np.testing.assert_allclose(" in done.stdout
    assert "1 failed, 1 deselected" in project(f"{options} --lf").stdout
    assert gradspec("draft --known known.yaml").status == 0
    done = project(f"{options} --gradspec-known known.yaml")
    assert (done.returncode, "1 passed, 1 xfailed" in done.stdout) == (0, True)
    done = project(f"{options} --gradspec-known known.yaml", FIXED="1")
    assert (done.returncode, "[XPASS(strict)]" in done.stdout) == (1, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spec", "options", "cause"),
    [
        (SINE.replace("sin(", "sinn("), "", "a.gradspec.yaml:3:10: unknown op 'sinn'"),
        (SINE, "--gradspec-fail-on none", "fail_on must be high, medium or low, not 'none'"),
        (
            SINE + "\nbackward: {x: g}",
            "--gradspec-select ops/cos",
            "backward.x contradicts the reference",
        ),
        (SINE, "--gradspec-seed one", "seed must be a whole number, not 'one'"),
        (SINE.replace("sine", "ops/sin"), "--gradspec-select ops/sin", "is also that of"),
    ],
)
def test_bad_input_is_an_error_with_its_place(project, write, spec, options, cause):
    write("a.gradspec.yaml", spec)
    done = project(options)
    assert done.returncode != 0
    assert "gradspec: PASSED" not in done.stdout
    assert cause in done.stdout
    assert "Traceback" not in done.stdout


@pytest.mark.parametrize("is_supported", [True, False])
def test_the_plugin_loads_with_only_what_an_old_pytest_has(monkeypatch, is_supported):
    old = types.ModuleType("pytest")
    old.hookimpl = lambda hookwrapper=False, tryfirst=False: lambda function: function
    old.UsageError, old.__version__ = pytest.UsageError, "6.2.5"
    if is_supported:
        old.version_tuple = (7, 0, 1)
    monkeypatch.setitem(sys.modules, "pytest", old)
    collect = runpy.run_path(pytest_plugin.__file__)["pytest_collect_file"]
    if is_supported:
        assert collect(file_path=Path("test_a.py"), parent=None) is None
    else:
        assert collect(path="test_a.py") is None
        with pytest.raises(pytest.UsageError, match=r"need pytest 7\.0 or later"):
            collect(path="a.gradspec.yaml")


QUICK = "-p no:hypothesispytest -p no:jaxtyping"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("--gradspec-backend one_page:Tiny -k not(tanh)", 2, "judged on tiny (unsupp"),
        ("-n 1 --gradspec-backend reference,one_page:Tiny -k not(tanh)", 2, "judged on tiny ("),
        ("--gradspec-backend one_page:Tiny --gradspec-mode eager,static", 2, "in mode static"),
        ("--gradspec-backend one_page:Tiny sine.gradspec.yaml tanh.gradspec.yaml", 2, "of sine on"),
        ("--gradspec-backend one_page:Tiny --gradspec-select ops/cos", 2, "of ops/cos on tiny"),
        ("--gradspec-backend one_page:Tiny test_other.py", 2, "no spec was collected"),
        ("-o gradspec_backend=one_page:Tiny test_other.py", 0, "1 passed"),
        ("--gradspec-backend one_page:Tiny --gradspec-mode eager,static -k eager", 0, "1 passed"),
        ("--gradspec-backend one_page:Tiny -k test_other", 0, "2 deselected"),
    ],
)
def test_what_is_named_must_be_judged_beside_other_tests(project, write, options, status, cause):
    write("sine.gradspec.yaml", SINE)
    write("tanh.gradspec.yaml", "inputs: {x: {shape: [3]}}\nforward: tanh(x)")
    write("test_other.py", "def test_other(): pass")
    done = project(f"{QUICK} {options}")
    assert (done.returncode, cause in done.stdout) == (status, True), done.stdout


@pytest.mark.slow
def test_a_finding_below_the_gate_is_an_xfail_unless_nothing_was_compared(project, write):
    write("sine.gradspec.yaml", SINE)
    write("test_other.py", "def test_other(): pass")
    options = f"{QUICK} -o gradspec_fail_on=HIGH --gradspec-backend planted:Raises"
    done = project(options)
    assert (done.returncode, "1 passed, 1 xfailed" in done.stdout) == (2, True), done.stdout
    assert "gradspec: FAILED: nothing was judged, since a failure that" in done.stdout
    write("tanh.gradspec.yaml", SINE.replace("sin", "tanh"))
    done = project(options)
    assert (done.returncode, "2 passed, 1 xfailed" in done.stdout) == (0, True), done.stdout
    for words in ("gradspec: PASSED: ", "[medium] Exception in sin", "planted: correctness: 50%"):
        assert words in done.stdout
