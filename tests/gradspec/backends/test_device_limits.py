"""A device that stops working costs one case, and one that lacks a dtype only that dtype."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from conftest import ADAPTERS
from gradspec.backends.opening import open_backend
from gradspec.backends.registry import BUNDLED, target_module
from gradspec.backends.session import Session
from gradspec.engine.batch import CaseBatch
from gradspec.errors import CannotRun
from gradspec.findings.finding import Finding
from gradspec.findings.reproducers.confirmation import first_confirmed
from gradspec.findings.reproducers.full import full_reproducer
from gradspec.oracle.comparison import Agreement
from gradspec.program.case import Structure
from gradspec.program.dtypes import FORMATS
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from on_devices import FATAL, STICKY

NODES = (Node("tanh", ("x",), {}, ("out",)),)
PROGRAM = Program((Input("x", (2,), differentiated=True),), NODES, ("out",))
TANH = Structure(PROGRAM, "float32", ("out",), Plan(((0, 1),), {"x": 0}))


@pytest.fixture(autouse=True)
def beside_the_adapters(monkeypatch):
    monkeypatch.chdir(ADAPTERS)


def struck_between_sound_cases(target, mode="eager"):
    batch = CaseBatch(TANH)
    batch.add([{"x": np.array([x, 1.0]), "g_out": np.ones(2)} for x in (0.5, FATAL, 0.25)])
    with closing(Session(target, 60)) as session:
        before, struck, after = batch.run(session, Mode.parse(mode))
    assert [(type(x.outcome), x.unrepeated) for x in (before, after)] == [(Agreement, ())] * 2
    return struck


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "device", "mode", "kind"),
    [
        ("Asserts", "cuda", "eager", "crash"),
        ("Asserts", "cpu", "eager", "raised"),
        ("FailsLater", "cpu", "eager", "crash"),
        ("RefusesMeanwhile", "cuda", "eager", "crash"),
        ("FailsOnOneRank", "cuda", "sharded", "crash"),
    ],
)
def test_only_the_case_that_stops_the_device_is_blamed(name, device, mode, kind):
    target = open_backend(f"on_devices:{name}", device)
    struck = struck_between_sound_cases(target, mode)
    assert struck.outcome.kind == kind
    assert f"RuntimeError: {STICKY}" in struck.outcome.message
    if name == "FailsLater":
        finding = Finding("ops/tanh", "tiny", struck.case, struck.outcome, (struck.case.mode,))
        reproducer = full_reproducer(finding, target, 60)
        fixed = replace(reproducer, examiner="import os; os.environ['FIXED'] = ''\n")
        assert [first_confirmed([x], 60)[1] for x in (reproducer, fixed)] == [True, False]


@pytest.mark.slow
def test_without_a_probe_every_error_on_a_device_replaces_the_worker():
    target = open_backend("on_devices:Asserts", "cuda")
    target.device_probe = lambda: None
    assert struck_between_sound_cases(target).outcome.kind == "raised"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("NarrowsFloat64", "has the dtype float32, not float64"),
        ("OnlyStoresFloat64", "ValueError: no kernel takes float64"),
    ],
)
def test_an_adapter_keeps_the_dtypes_that_its_device_has(name, cause):
    target = open_backend(f"on_devices:{name}", "mps")
    assert (target.dtypes, len(target.remarks)) == (("float32",), 1)
    assert cause in target.lacks_dtype("float64")


@pytest.mark.slow
def test_a_device_without_any_dtype_is_not_available():
    with pytest.raises(CannotRun, match="'mps' is not available: TypeError: there is no float64"):
        open_backend("on_devices:OnlyFloat64", "mps")


@pytest.mark.no_covering
def test_a_run_reports_the_dtype_that_the_device_lacks_as_unsupported(gradspec):
    line = "run --backend on_devices:RefusesFloat64 --select ops/tanh --device mps --jobs 1"
    run = gradspec(line, "--dtype", "float32,float64")
    verdicts = {x["dtype"]: x["verdict"] for x in run.results}
    assert verdicts == {"float32": "pass", "float64": "unsupported"}
    assert "no dtype float64 on mps (TypeError: there is no float64 here)" in run.stderr
    assert not run.findings


@pytest.mark.framework
def test_tinygrad_tries_its_dtypes_on_the_chosen_device(monkeypatch):
    """Its interpreter stands for another device, with dtypes that the CPU is said to lack."""
    module = target_module("tinygrad")
    described = {"version": "", "dtypes": ["float32"], "target": "CPU", "cause": None}
    monkeypatch.setattr(module, "DESCRIBE", f"def run(): return {described}")
    assert open_backend("tinygrad", "python").dtypes == tuple(FORMATS)


@pytest.mark.parametrize("name", BUNDLED)
def test_every_backend_with_devices_can_try_a_dtype(name):
    target = target_module(name).TARGET
    assert target.lacks_devices or "{value}" in target.differs_from_one


@pytest.mark.parametrize(
    ("name", "message", "is_refusal"),
    [
        ("jax", "INVALID_ARGUMENT: Unsupported dtype F16 in getrf", True),
        ("jax", "INVALID_ARGUMENT: Unsupported dtype BF16 in geqrf", True),
        ("jax", "INVALID_ARGUMENT: Unsupported dtype F32 in getrf", False),
        ("torch", "The operator 'aten::x' is not currently implemented for the MPS device.", True),
        ("torch", "CUDA error: an illegal memory access was encountered", False),
        (
            "paddle",
            "The kernel with key (GPU, NCHW, float32) of kernel `eig` is not registered. Selected"
            " wrong Backend `GPU`.\n The current value of FLAGS_enable_api_kernel_fallback(bool,"
            " default true) is false.",
            True,
        ),
    ],
)
def test_the_words_in_which_a_device_refuses(name, message, is_refusal):
    assert bool(target_module(name).TARGET.refusal.search(message)) == is_refusal
