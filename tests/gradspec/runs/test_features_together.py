"""Combinations of saved runs, known failures, other environments and the user's own files."""

import json
import shutil
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from gradspec.backends.opening import open_backend
from gradspec.backends.replies import run_error_of
from gradspec.backends.session import Session
from gradspec.engine.events import RunStarted
from gradspec.engine.journal.codec import codec_for
from gradspec.engine.journal.identity import differences, identity_of
from gradspec.engine.search import controls
from gradspec.engine.tasks import Settings
from gradspec.engine.user_code import user_files
from gradspec.errors import CannotRun
from gradspec.generate.structures import draw_lazily
from gradspec.generate.values import fill
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.report.recording import RunRecorder
from gradspec.spec import catalogue
from gradspec.workers.exceptions import WorkerRaised
from sample_run import sample, saved
from small_run import command

FORMAT_1 = Path(__file__).with_name("format1")
SINE = "inputs: {x: {shape: [2]}}\nforward: sin(x)"
WRONG_PRODUCT = """
    from gradspec.backends.reference import Reference

    def multiply(x, y):
        product = Reference.ops["multiply"](x, y)
        return product / 2 if "float32" in str(product.dtype) else product

    class Halving(Reference):
        name, ops = "halving", {**Reference.ops, "multiply": multiply}
"""


@pytest.fixture(scope="module")
def reference():
    return open_backend("reference")


@pytest.fixture
def merged(tmp_path):
    """Merge two stored parts into the default report folder, which then has one finding."""
    assert command(tmp_path, "merge", FORMAT_1 / "1", FORMAT_1 / "2") == 1
    return tmp_path / "reports/latest"


def changed(target, **attributes):
    other = object.__new__(type(target))
    vars(other).update(vars(target) | attributes)
    return other


@pytest.mark.parametrize(
    "lines",
    [
        ["t = x", *["t = -t"] * 210, "out = t"],
        ["out = pad(x, pad=(1, 1), value=5000000)"],
    ],
    ids=["many ops", "a large number"],
)
def test_a_journal_reads_whatever_case_a_spec_can_make(write, lines):
    text = "inputs: {x: {shape: [2]}}\nforward: |\n" + "".join(f"  {line}\n" for line in lines)
    (spec,) = catalogue.load_selected([write("s.yaml", text)], [])
    structure = next(iter(draw_lazily(spec, "float64", 0, 1, {}, None))).structure
    case = Case(structure, Mode(), fill(structure, "ordinary", (0,)))
    again = codec_for(Case).load(json.loads(json.dumps(codec_for(Case).dump(case))), ())
    assert again.runnable.nodes == structure.nodes


def test_a_run_does_not_replace_the_known_failures_that_it_is_given(tmp_path, merged):
    drafts = merged / "findings/known.yaml"
    before = drafts.read_bytes()
    with pytest.raises(CannotRun, match="the reports of this run would replace it"):
        command(tmp_path, "run", "--select=ops/sin", "--known", drafts)
    assert drafts.read_bytes() == before


def test_findings_are_neither_specs_nor_modules_of_the_user(tmp_path, merged, monkeypatch):
    (tmp_path / "reports/sine.yaml").write_text(SINE)
    (tmp_path / "reports/__init__.py").touch()
    monkeypatch.chdir(tmp_path)
    assert [spec.id for spec in catalogue.load_selected([Path()], [])] == ["reports/sine"]
    (files,) = user_files([], ["reports:Mine"]).values()
    assert [file.name for file in files if file.suffix == ".py"] == ["__init__.py"]


def test_a_finding_is_replayed_on_the_device_of_its_run(tmp_path, merged):
    document = json.loads((merged / "results.json").read_text())
    document["backends"][0]["device"] = "cuda:1"
    (merged / "results.json").write_text(json.dumps(document))
    with pytest.raises(CannotRun, match="it cannot take --device cuda:1"):
        command(tmp_path, "replay", document["findings"][0]["id"], "--backend=reference")


def test_an_old_finding_of_a_function_is_neither_drafted_nor_replayed(tmp_path, capsys):
    document = sample()
    for finding in document["findings"]:
        finding["case"] = None
    document["files"] = []
    folder = saved(tmp_path / "out", document)
    assert command(tmp_path, "draft", folder, "--known=known.yaml") == 0
    assert f"{finding['id']} is left out" in capsys.readouterr().out
    with pytest.raises(CannotRun, match=r"no saved case; run .*repro\.py"):
        command(tmp_path, "replay", finding["id"], "--out", folder)


def test_another_interpreter_does_not_resume_a_run(tmp_path, reference):
    def started(python):
        return RunStarted(Settings(python=python), [changed(reference, python=python)], [], 0)

    first = RunRecorder(tmp_path, False, [], {})
    first.recall(started("/old/python"))
    first(started("/old/python"))
    first.appender.file.close()
    RunRecorder(tmp_path, True, [], {}).recall(started("/old/python"))
    for python in ("/new/python", None):
        with pytest.raises(CannotRun, match="--python: /old/python in the journal"):
            RunRecorder(tmp_path, True, [], {}).recall(started(python))


def test_machines_that_deal_out_tasks_differently_are_not_of_one_run(reference):
    started = RunStarted(Settings(), [reference], [], 0)
    poorer = replace(started, backends=[changed(reference, dtypes=["float32"])])
    assert differences(*(identity_of(x, [], {}) for x in (started, poorer)), ("", "")) == [
        "other content: the modes and dtypes of reference"
    ]


@pytest.mark.parametrize(
    ("body", "is_gone", "cause"),
    [
        ("def run(): return {}", True, "the worker could not run the case: FileNotFoundError"),
        ("from os import lacking", False, "do not fit together: ImportError"),
        ("def run(): raise OSError(28, 'No space left on device')", False, "cannot write its"),
    ],
)
def test_trouble_around_the_framework_is_no_finding(reference, body, is_gone, cause):
    with closing(Session(reference, 60)) as session:
        workers = session.running_workers(())
        if is_gone:
            folder = Path(workers.ask("def run(): return run.__code__.co_filename")).parent
            assert folder.resolve().parent.is_relative_to(Path(tempfile.gettempdir()).resolve())
            shutil.rmtree(folder)
        with pytest.raises(WorkerRaised) as raised:
            workers.call(body, [{}], 60)
    with pytest.raises(CannotRun, match=cause):
        run_error_of(reference, raised.value.error)


def test_the_added_ops_are_tried_once_for_each_dtype(tmp_path, write, monkeypatch):
    write("halving.py", WRONG_PRODUCT)
    monkeypatch.chdir(tmp_path)
    with closing(Session(open_backend("halving:Halving"), 60)) as session:

        def answers():
            return [controls.adds_a_fault(session, Mode(), x) for x in ("float32", "float64")]

        assert answers() == [True, False]
        waited = session.waited
        assert (answers(), session.waited) == ([True, False], waited)


@pytest.mark.parametrize(
    ("pattern", "meant"),
    [
        ("ops/zebra", None),
        ("op/tanh", "ops/tanh"),
        ("ops/sofmax", "ops/softmax"),
        ("op/s*", "ops/s*"),
    ],
)
def test_a_shared_folder_does_not_make_two_ids_alike(pattern, meant):
    with pytest.raises(CannotRun) as raised:
        catalogue.bundled_files([pattern])
    assert str(raised.value).partition("; ")[2] == (f"did you mean {meant!r}?" if meant else "")
