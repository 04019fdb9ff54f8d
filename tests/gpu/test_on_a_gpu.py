"""The tests of `make test-gpu`. None is skipped: without the device, all fail.

With `GRADSPEC_TEST_DEVICE=cpu`, Triton interprets its kernels and a device's errors are simulated.
"""

import copy
import json
import os
import subprocess
import sys
from contextlib import closing, nullcontext
from functools import partial

import numpy as np
import pytest
import torch
import torch.nn.functional as F

import gradspec
from accelerator import ASSERTED, looked_up, simulated
from backend_helpers import case_of
from conftest import TESTS
from gradspec.backends.framework import Device
from gradspec.backends.opening import open_backend
from gradspec.backends.session import Session
from gradspec.backends.torch.check.framework import Torch
from gradspec.engine.batch import CaseBatch
from gradspec.oracle.comparison import Agreement
from gradspec.program.modes import Mode

DEVICE = os.environ.get("GRADSPEC_TEST_DEVICE", "cuda")
IS_SIMULATED = DEVICE == "cpu"
OPS = ("matmul", "softmax", "cumsum")
"""PyTorch has no known failure in these on the CPU."""


@pytest.fixture(autouse=True, scope="module")
def the_device():
    if not (IS_SIMULATED or torch.cuda.is_available()):
        pytest.exit(f"These tests need a GPU, and torch {torch.__version__} finds none.", 1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRITON_INTERPRET", str(int(IS_SIMULATED)))
        yield


def example(dtype=torch.float32):
    return torch.linspace(-3, 3, 24).reshape(4, 6).to(DEVICE, dtype)


def silu(mistake=None):
    from gpu.triton_kernel import Silu  # Triton reads its setting on import.

    return lambda x: Silu.apply(x, mistake)


def test_a_right_triton_kernel_passes():
    modes = ["eager", "recompute", *([] if IS_SIMULATED else ["static"])]
    report = gradspec.check(silu(), example(), ref=F.silu, shapes=["N 6"], modes=modes)
    assert [x.verdict for x in report.results] == ["pass"] * len(modes)
    assert report.detectable < 1e-3


@pytest.mark.parametrize(
    ("mistake", "case"),
    [("skips the last block", "N = 33"), ("ignores strides", "a transposed cotangent")],
)
def test_a_mistake_in_a_triton_kernel_is_caught(mistake, case):
    with pytest.raises(gradspec.Mismatch) as raised:
        gradspec.check(silu(mistake), example(), ref=F.silu, shapes=["N 6"], modes=["eager"])
    assert [(x.kind, x.case) for x in raised.value.report.findings] == [("gradient", case)]


@pytest.mark.parametrize(
    ("dtype", "mode", "limit"),
    [(torch.bfloat16, "eager", "bits of bfloat16"), (torch.float16, "static", "cannot trace")],
)
def test_what_only_the_interpreter_lacks_is_not_blamed_on_the_kernel(dtype, mode, limit):
    with pytest.raises(gradspec.Undecided, match=limit) if IS_SIMULATED else nullcontext():
        gradspec.check(silu(), example(dtype), ref=F.silu, modes=[mode])


def test_a_check_provokes_no_assertion():
    on_device = partial(torch.tensor, device=DEVICE)
    x, table = on_device([0.5, 1.25, 2.5, 1.75]), on_device([1.0, 2.0, 3.0])
    target = on_device([0.0, 1.0, 1.0, 0.0])
    with simulated() if IS_SIMULATED else nullcontext():
        report = gradspec.check(looked_up, x, table, ref=looked_up, modes=["eager"])
        assert "out of bounds" in report.dropped["larger values"]
        gradspec.check(lambda p: F.binary_cross_entropy(p, target), x / 3, modes=["eager"])
        assert x.sum().item() == 6


STOPPING_A_CHECK = f"""
import contextlib, pytest, torch, gradspec
from accelerator import failing_in, simulated

x = torch.linspace(-2, 2, 6, device={DEVICE!r}).reshape(2, 3)
with simulated() if x.is_cpu else contextlib.nullcontext():
    with pytest.raises(gradspec.Mismatch) as raised:
        gradspec.check(failing_in("backward"), x, ref=torch.square, shapes=["N 3"])
print(raised.value)
"""


def test_a_check_stops_at_the_case_that_stops_the_device():
    command = [sys.executable, "-c", STOPPING_A_CHECK]
    done = subprocess.run(command, cwd=TESTS, capture_output=True, text=True)
    for words in ("stopped working in the backward of fn", ASSERTED, "case: N = 33", "a new one"):
        assert words in done.stdout, done.stdout + done.stderr


def test_ranks_keep_the_device_or_say_why_they_cannot(monkeypatch):
    if IS_SIMULATED:  # The ranks then start as on a GPU, with the devices cpu:0 and cpu:1.
        monkeypatch.setattr(Torch, "is_on_cpu", lambda *_: False)
        monkeypatch.setattr(Torch, "device", lambda *_: Device("cpu", 0, 2))
    kind = example().device.type

    def fn(x):
        return x * x if x.device.type == kind else x * x.detach()

    has_two = IS_SIMULATED or torch.cuda.device_count() > 1
    with (
        nullcontext() if has_two else pytest.raises(gradspec.Undecided, match="a cuda device each")
    ):
        gradspec.check(fn, example(), ref=torch.square, shard=[0], modes=["eager", "sharded"])


FAILING_AFTERWARDS = f"""

def run(x, plain=run, **others):
    results = plain(x=x, **others)
    if x[0] == 0.75 and device.type == "cuda":
        torch._assert_async(torch.zeros((), dtype=torch.bool, device=device))
    elif x[0] == 0.75:
        def synchronize():
            raise RuntimeError({ASSERTED!r})

        torch.cpu.synchronize = synchronize
    return results
"""


def test_a_run_blames_only_the_case_whose_kernel_fails_after_it_has_returned():
    plain = open_backend("torch", DEVICE)
    plain.device = "cpu:0" if IS_SIMULATED else plain.device
    target, case = copy.copy(plain), case_of("tanh(x)", [0.5, 1.0])
    target.body = lambda script, mode: plain.body(script, mode) + FAILING_AFTERWARDS
    batch = CaseBatch(case.runnable)
    batch.add([{**case.values, "x": np.array([x, 1.0])} for x in (0.5, 0.75, 0.25)])
    with closing(Session(target, 300)) as session:
        before, struck, after = (trial.outcome for trial in batch.run(session, Mode()))
    assert (type(before), struck.kind, type(after)) == (Agreement, "crash", Agreement)
    assert ASSERTED in struck.message


def test_a_short_run_of_pytorch_passes(tmp_path):
    words = ["run", "--backend", "torch", "--device", DEVICE, "--jobs", "1", "--out", tmp_path]
    words += ["--select", ",".join(f"ops/{op}" for op in OPS), "--dtype", "float32"]
    words += ["--mode", "eager,static,recompute", "--extras", "none"]
    command = [sys.executable, "-c", "from gradspec.cli import main; main()", *words]
    done = subprocess.run(command, capture_output=True, text=True)
    print(done.stdout)
    assert not done.returncode, done.stderr
    document = json.loads((tmp_path / "results.json").read_text())
    assert document["backends"][0]["device"] == DEVICE
    assert [x["verdict"] for x in document["results"]] == ["pass"] * 3 * len(OPS)
