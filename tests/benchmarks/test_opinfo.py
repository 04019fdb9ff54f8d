"""The comparison with PyTorch's samples explains what it should, and nothing else."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch

import refgrad as rg
from against_opinfo.pair import Pair
from against_opinfo.survey import AGREE, EXPLAINED, TRANSLATIONS, UNEXPLAINED, UNMAPPED, outcome
from refgrad_helpers import values

pytestmark = pytest.mark.framework

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"
WITH_A_WRONG_TANH = f"""
import sys
import refgrad as rg
rg.OPS["tanh"] = lambda x, right=rg.tanh: right(x) + (x - rg.stop_gradient(x)) * 1e-6
sys.path.insert(0, {str(BENCHMARKS)!r})
import opinfo
sys.exit(opinfo.main())
"""


def compare(name, function, x, *others, **options):
    x = torch.tensor(x, dtype=torch.float64, requires_grad=True)
    sample = SimpleNamespace(
        input=x, args=tuple(torch.tensor(y, dtype=x.dtype) for y in others), kwargs=options
    )
    return outcome(Pair(function, TRANSLATIONS[name], sample))


def test_a_wrong_gradient_in_the_reference_fails_the_script_and_a_right_op_agrees(write):
    command = [sys.executable, write("planted.py", WITH_A_WRONG_TANH), "tanh", "sin", "add_n"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1, done.stderr
    assert "agree: 2" in done.stdout
    assert "UNEXPLAINED: 2" in done.stdout
    assert "Without an OpInfo: add_n" in done.stdout


def test_agreement():
    assert compare("exp", torch.exp, [0.5, -1]) == (AGREE, "")


def test_a_kink_is_explained():
    verdict, reason = compare("nn.functional.relu", torch.relu, [0.0, 1.0])
    assert (verdict, reason[:6]) == (EXPLAINED, "a kink")


def test_a_wrong_gradient_in_pytorch_is_laid_to_pytorch():
    verdict, reason = compare("sin", lambda x: x.sin() + (x - x.detach()) * 1e-6, [0.5])
    assert (verdict, reason[:28]) == (EXPLAINED, "PyTorch's gradient disagrees")


def test_another_value_is_never_explained():
    assert compare("sin", torch.cos, [0.5])[0] == UNEXPLAINED


@pytest.mark.parametrize(("factor", "verdict"), [(1, EXPLAINED), (1.001, UNEXPLAINED)])
def test_other_signs_excuse_only_the_signs(monkeypatch, factor, verdict):
    def flipped(x, right=rg.qr):
        q, r = right(x * factor - rg.stop_gradient(x) * (factor - 1))
        return q * np.array([1, -1]), r * np.array([[1], [-1]])

    def positive(x):
        q, r = torch.linalg.qr(x)
        return q * r.diagonal().sign(), r * r.diagonal().sign()[:, None]

    monkeypatch.setitem(rg.OPS, "qr", flipped)
    assert compare("linalg.qr", positive, values(3, 2))[0] == verdict


def test_only_a_declared_limit_leaves_a_sample_out():
    assert compare("tensordot", torch.tensordot, [1.0], [1.0, 2.0], dims=1)[0] == UNMAPPED
    assert compare("sum", lambda x, dim: x.sum(), [1.0], dim=3)[0] == UNEXPLAINED
