"""A spec that names a training step runs `gradspec.check_step`, and can have known failures."""

import contextlib
import io
import json
import re
import shutil
import textwrap
from dataclasses import replace

import pytest

from gradspec import __all__ as PUBLIC_NAMES
from gradspec.backends.opening import open_backend
from gradspec.backends.registry import BACKEND_SPELLINGS, step_imports
from gradspec.engine.jobs import Jobs
from gradspec.engine.run import execute
from gradspec.engine.tasks import Settings, plan_tasks
from gradspec.errors import CannotRun
from gradspec.findings.known.reading import read_files
from gradspec.program.modes import Mode
from gradspec.spec.loader import load_spec
from gradspec.workers.processes import Workers
from small_run import command
from spec_samples import TRAINING

pytestmark = pytest.mark.framework
REST = """
reference: train:plain_step
model: train:make_model
batch: train:make_batch
framework: torch
"""
SPECS = {
    "wrong": f"step: train:step{REST}",
    "right": f"step: train:plain_step{REST}",
    "raising": f"step: train:raising{REST}",
    "square": "function: train:square\nreference: train:plain_square\nframework: torch\n"
    "inputs: {x: {shape: [3]}}",
}
FAULTS = {"down.weight": 2, "x": 2}


def set_faults(folder, faults):
    (folder / "faults.json").write_text(json.dumps(faults))


def document(folder):
    return json.loads((folder / "results.json").read_text())


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    """Run all specs as one part, merge that into `old`, and draft known.yaml from it."""
    folder = tmp_path_factory.mktemp("steps")
    (folder / "train.py").write_text(textwrap.dedent(TRAINING))
    set_faults(folder, FAULTS)
    for name, text in SPECS.items():
        (folder / f"{name}.gradspec.yaml").write_text(f"id: {name}\n{text}")
    with contextlib.redirect_stdout(io.StringIO()) as output:
        status = command(folder, "run", ".", "--mode=eager", "--jobs=1", "--part=1/1", "--out=part")
    assert (status, command(folder, "merge", "part", "--out=old")) == (2, 2)
    assert command(folder, "draft", "old", "--known=known.yaml") == 0
    return folder, output.getvalue()


@pytest.fixture
def folder(first_run):
    set_faults(first_run[0], FAULTS)
    return first_run[0]


@pytest.fixture
def finding(folder):
    (own,) = (x for x in document(folder / "old")["findings"] if x["spec"] == "wrong")
    return own


@pytest.fixture(scope="module")
def torch():
    with Jobs(1):
        yield open_backend("torch", "cpu", None)


@pytest.fixture
def finish(folder, torch, monkeypatch):
    """Run one spec's task with the drafted entries. This confirms no finding, which is slow."""
    monkeypatch.chdir(folder)

    def finish(name, text=None, **settings):
        (folder / "own.yml").write_text(f"id: {name}\n{text or SPECS[name]}")
        spec = load_spec(folder / "own.yml", frameworks=BACKEND_SPELLINGS)
        (task,) = plan_tasks([spec], [torch], Settings(**settings))
        entries = [x for x in read_files([folder / "known.yaml"]) if x.condition.spec == name]
        return execute(replace(task, entries=dict(enumerate(entries))))

    return finish


def test_a_wrong_step_is_one_finding_in_every_report(first_run, folder, finding):
    assert (finding["kind"], finding["severity"], finding["confirmed"]) == (
        "gradient",
        "high",
        True,
    )
    assert (finding["step"]["layer"], finding["step"]["tensor"]) == ("down", "down.weight")
    assert "2 times the right one" in finding["message"]
    (row,) = (line for line in finding["step"]["table"] if line.startswith("down.weight"))
    names = ("report.md", "report.html", "junit.xml", f"findings/{finding['id']}/issue.md")
    for text in (first_run[1], *((folder / "old" / name).read_text() for name in names)):
        assert "Wrong gradient in layer down of train:step" in text and row in text


def test_a_pass_says_what_it_would_have_caught(first_run, folder):
    (result,) = (x for x in document(folder / "old")["results"] if x["spec"] == "right")
    assert (result["verdict"], result["mode"], result["dtype"]) == ("pass", "eager", "float32")
    assert 0 < result["detectable"] < 1e-4
    for text in (first_run[1], (folder / "old/report.md").read_text()):
        assert f"would catch an error of {result['detectable']:.1e}" in text


def test_a_step_that_raises_is_an_error_with_its_traceback(folder):
    (error,) = document(folder / "old")["errors"]
    assert "raising.gradspec.yaml:2:7: step raised KeyError" in error["message"]
    assert "in raising" in error["message"]


def test_the_reproducer_uses_public_names_and_passes_once_it_is_fixed(folder, finding):
    used = set(re.findall(r"\bgradspec\.([\w.]+)", finding["source"]))
    assert used == {"check_step"} <= set(PUBLIC_NAMES)
    assert len(finding["source"].splitlines()) <= 10
    set_faults(folder, {})
    with Workers(finding["source"], preloaded=step_imports("torch")) as script:
        script.start()  # This raises if the script does, and saves importing PyTorch again.


def test_replay_imports_nothing_and_says_what_to_run(folder, finding):
    with pytest.raises(CannotRun, match="gradspec run SPECS --select wrong --mode eager"):
        command(folder, "replay", finding["id"], "--known=known.yaml")


def test_a_fix_is_reported_while_a_function_stays_known(folder, capsys):
    set_faults(folder, {"x": 2})
    words = ["wrong.gradspec.yaml", "square.gradspec.yaml", "--mode=eager", "--jobs=1"]
    assert command(folder, "run", *words, "--known=known.yaml", "--out=new") == 1
    assert [x["state"] for x in document(folder / "new")["known"]] == ["live", "fixed"]
    assert [x["verdict"] for x in document(folder / "new")["results"]] == ["known", "pass"]
    for name, changes in (
        ("old", {"errors": []}),
        ("new", {"known": document(folder / "new")["known"][:1]}),
    ):
        shutil.copytree(folder / name, folder / f"plain {name}")
        text = json.dumps(document(folder / name) | changes)
        (folder / f"plain {name}/results.json").write_text(text)
    for new in ("new", "plain new"):
        capsys.readouterr()
        assert command(folder, "diff", "plain old", new) == 0
        assert capsys.readouterr().out.count("and it passed") == 1


def test_the_plugin_marks_a_known_failure_and_fails_a_step_that_raises(folder, monkeypatch, capsys):
    monkeypatch.chdir(folder)
    words = ["-rA", "--gradspec-known=known.yaml", "--gradspec-seed=1", "-k", "not square"]
    assert pytest.main(words) == 1
    output = capsys.readouterr().out
    outcomes = dict(x[::-1] for x in re.findall(r"(?m)^([A-Z]+) (\w+)\.gradspec", output))
    assert outcomes == {"wrong": "XFAIL", "right": "PASSED", "raising": "FAILED"}
    assert "right: right: the loss and gradients; would catch" in output


@pytest.mark.parametrize(
    ("faults", "seed", "has_the_same_id"),
    [
        ({"up.weight": 2}, 0, False),
        ({"loss": 2}, 0, False),
        ({"down.weight": 2, "up.bias": 2}, 0, True),
        ({"down.weight": 0}, 1, True),
    ],
)
def test_another_fault_is_new(folder, finish, finding, faults, seed, has_the_same_id):
    set_faults(folder, faults)
    finished = finish("wrong", seed=seed)
    assert [state for state, _ in finished.states.values()] == ["changed"]
    assert finished.results[0].verdict == "fail"
    assert [x.id == finding["id"] for x in finished.findings] == [has_the_same_id]


def test_it_is_judged_only_in_its_own_cell(finish):
    modes = (Mode(), Mode.parse("sharded"))
    results = finish("right", modes=modes, dtypes=("float32", "float64")).results
    assert [x.verdict for x in results] == ["pass", *["unsupported"] * 3]
    wide = SPECS["right"].replace("make_", "make_wide_")
    assert "the spec needs `dtypes: [float64]`" in finish("right", wide).error
    (result,) = finish("right", f"{wide}dtypes: fp64").results
    assert (result.verdict, result.cell.mode, result.cell.dtype) == ("pass", "eager", "float64")


def test_a_port_takes_its_map_of_weights(finish):
    port = f"{SPECS['right']}reference_model: train:make_renamed_model\n"
    (result,) = finish("right", port + "weights: {up.*: 0.*, down.*: 2.*}").results
    assert result.verdict == "pass"
    assert (
        "ref_model has no weight '1.weight'" in finish("right", port + "weights: {up.*: 1.*}").error
    )


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("make_batch", "lost", "5:8: it could not be loaded: AttributeError"),
        ("make_batch", "raising", "5:8: train:raising failed: TypeError"),
        ("make_model", "make_batch", "4:8: it cannot be used: TypeError: model must be"),
    ],
)
def test_code_that_cannot_be_used_is_an_error_at_its_key(finish, old, new, error):
    assert f"own.yml:{error}" in finish("right", SPECS["right"].replace(old, new)).error
