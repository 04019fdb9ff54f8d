"""The sharded modes of PyTorch."""

import sys
import time
import types

import numpy as np
import pytest
import torch

import gradspec
from check_ops import examples, gated, rank_local
from check_reports import MISSING, summary, verdicts
from gradspec.check.entry import examine
from gradspec.check.running import ranks

pytestmark = [pytest.mark.framework, pytest.mark.filterwarnings("error:gradspec.check")]
X, W = (x.numpy() for x in examples(0, shape=(4, 6)))


def test_torch_ranks_are_reused_and_see_a_missing_all_reduce():
    args = examples(0, shape=(5, 6))
    report = gradspec.check(rank_local(True), *args, shard=[0, None], modes=["recompute"])
    assert verdicts(report) == {"recompute": "pass", "recompute+sharded": "pass"}
    started = ranks._running["torch", "cpu"]
    report = examine(rank_local(False), *args, shard=[0, None], modes=["recompute+sharded"])
    assert summary(report) == [MISSING]
    assert ranks._running["torch", "cpu"] is started


def test_a_custom_function_without_a_file_compiles_on_the_ranks_and_keeps_its_mask():
    class Masked(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x, mask):
            ctx.save_for_backward(mask)
            return x * mask

        @staticmethod
        def backward(ctx, g):
            return g * ctx.saved_tensors[0], None

    args = torch.tensor(X), torch.arange(6.0) % 2
    report = gradspec.check(Masked.apply, *args, shard=[0, None], modes=["static+sharded"])
    assert report.checked == ["x"]


ONLY_DISTRIBUTED = """
import torch

class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.ones(6))

    def forward(self, x):
        return torch.nn.functional.silu(x.redistribute(x.device_mesh, x.placements)) * self.weight
"""


def test_a_module_that_ranks_cannot_import_and_that_needs_distributed_tensors(monkeypatch):
    module = types.ModuleType("in_memory")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(ONLY_DISTRIBUTED, vars(module))
    net = module.Net()
    options = {"ref": lambda x: gated(x, net.weight), "shard": [0], "modes": ["sharded"]}
    assert gradspec.check(net, torch.tensor(X), **options).checked == ["x", "weight"]


def test_the_ranks_have_a_memory_limit(monkeypatch):
    def greedy(x):
        if hasattr(x, "to_local"):
            held = np.ones(1 << 27)
            time.sleep(60)
            del held
        return x.sin()

    monkeypatch.setenv("GRADSPEC_MEMORY_MB", "900")
    (found,) = examine(greedy, torch.tensor(X), shard=[0], modes=["sharded"]).findings
    assert "more than 900 MB" in found.message
