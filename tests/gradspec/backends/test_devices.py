"""Test `--device` without an accelerator, on a numbered CPU or with a mock of the framework."""

import copy
import os
import sys
from unittest.mock import MagicMock

import pytest

from conftest import ADAPTERS
from gradspec.backends.jax.target import JaxTarget
from gradspec.backends.opening import open_backend
from gradspec.backends.paddle.target import PaddleTarget
from gradspec.backends.session import Session
from gradspec.backends.torch.target import TorchTarget
from gradspec.engine.batch import CaseBatch
from gradspec.errors import CannotRun, Unsupported
from gradspec.generate.values import fill
from gradspec.oracle.comparison import Agreement
from gradspec.program.case import Structure
from gradspec.program.ir import Input, Node, Program
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan

TARGETS = {"torch": TorchTarget, "paddle": PaddleTarget, "jax": JaxTarget}
FALLBACK = "FLAGS_enable_api_kernel_fallback"
COUNTING_IN_JAX = """
compiled = []
jax.monitoring.register_event_duration_secs_listener(
    lambda event, *_, **__: compiled.append("backend_compile" in event)
)"""
COMPILATIONS = {
    "torch": "torch._dynamo.utils.counters['stats']['unique_graphs']",
    "paddle": "sum(f.get_traced_count() for f in traces)",
    "jax": "sum(compiled)",
}


def on(name, device):
    target = TARGETS[name]({"version": "", "bfloat16": False})
    target.device, target.preloaded = device, None
    return target


def split_structure():
    """Return `atan2(x, 0.5)`, which needs a constant tensor, with `x` split in two."""
    x, node = Input("x", (4, 3), differentiated=True), Node("atan2", ("x", 0.5), {}, ("out",))
    return Structure(Program((x,), (node,), ("out",)), "float32", ("out",), Plan((), {"x": 0}))


def reported(target, mode, expression, prelude=""):
    """Run four passing value sets, and evaluate an expression in the worker after each one."""
    ending = f"\nplain = run\ndef run(**a): return plain(**a) | {{'fact: x': {expression}}}"
    spying, runnable = copy.copy(target), split_structure()
    spying.prelude = lambda mesh: target.prelude(mesh) + prelude
    spying.body = lambda script, mode: target.body(script, mode) + ending
    session, batch, facts = Session(spying, 300), CaseBatch(runnable), []
    batch.add([fill(runnable, "ordinary", (seed,)) for seed in range(4)])

    def observe(*arguments):
        observations = Session.observe(session, *arguments)
        facts.extend(one.facts.get("x", [one.run_error])[0] for one in observations)
        return observations

    session.observe = observe
    try:
        trials = list(batch.run(session, Mode.parse(mode)))
    finally:
        session.close()
    assert [(type(t.outcome), t.unproven) for t in trials] == [(Agreement, None)] * 4, facts
    return facts


@pytest.mark.framework
@pytest.mark.parametrize(
    ("name", "device", "mode", "setting", "expected"),
    [
        ("torch", "cpu:0", "static", "torch.backends.cudnn.allow_tf32", False),
        (
            "paddle",
            "cpu:0",
            "static",
            f"os.environ['FLAGS_selected_cpus'], paddle.get_flags([{FALLBACK!r}])",
            ["0", {FALLBACK: False}],
        ),
        (
            "jax",
            "cpu:2",
            "static+sharded",
            "[d.id for d in mesh.devices], jnp.ones(1).device.id",
            [[2, 3], 2],
        ),
    ],
)
def test_a_structure_runs_on_the_device_and_is_compiled_once(name, device, mode, setting, expected):
    expression = f"[({setting}), {COMPILATIONS[name]}]"
    target = on(name, device)
    # The probe that follows each call is compiled too, the first time.
    prelude = f"\n{target.device_probe()}{COUNTING_IN_JAX}" if name == "jax" else ""
    facts = reported(target, mode, expression, prelude)
    assert facts == [[expected, facts[0][1]]] * 4
    assert facts[0][1] > 0


@pytest.mark.framework
def test_torch_names_the_device_wherever_it_makes_a_tensor():
    # A tensor that is made without a device then has no values, and the case cannot pass.
    prelude = "\ntorch.set_default_device('meta')"
    facts = reported(on("torch", "cpu:0"), "eager", "torch.ones(1).is_meta", prelude)
    assert facts == [True] * 4


@pytest.fixture(params=["gpu:1", "cuda:1"])
def second_rank(request, monkeypatch, tmp_path):
    """Run the prelude of rank 1 against a mock of the framework, and return the mock."""
    (tmp_path / "store").write_text("127.0.0.1:1")
    monkeypatch.setattr(os, "environ", {"GRADSPEC_RANK": "1", "GRADSPEC_FOLDER": str(tmp_path)})

    def run(name):
        framework = MagicMock(**{"device_count.return_value": 2})
        for part in ("", ".nn", ".nn.functional", ".distributed", ".distributed.tensor", ".numpy"):
            monkeypatch.setitem(sys.modules, name + part, framework)
        exec(on(name, request.param).prelude((2,)), {})
        return framework

    return run


def test_a_rank_of_torch_takes_a_gpu_of_its_own(second_rank):
    torch = second_rank("torch")
    torch.device.assert_called_once_with("cuda", 2)
    torch.set_float32_matmul_precision.assert_called_once_with("highest")
    assert os.environ["NCCL_SOCKET_IFNAME"] in ("lo", "lo0")


def test_a_rank_of_paddle_takes_a_gpu_of_its_own(second_rank):
    paddle = second_rank("paddle")
    paddle.set_device.assert_called_with("gpu")
    paddle.base.core.set_cublas_switch.assert_called_once_with(False)
    assert os.environ.items() >= {("FLAGS_selected_gpus", "2"), ("PADDLE_DISTRI_BACKEND", "nccl")}


def test_jax_takes_the_chosen_gpu_at_full_precision(second_rank):
    jax = second_rank("jax")
    jax.devices.assert_called_once_with("cuda")
    jax.devices.return_value.__getitem__.assert_called_once_with(1)
    jax.config.update.assert_any_call("jax_default_matmul_precision", "highest")


@pytest.mark.framework
def test_ranks_without_a_device_each_are_unsupported():
    target, sharded = open_backend("jax", "CPU:3"), Mode.parse("sharded")
    assert target.lacks(sharded) == "2 ranks need a device each; from cpu:3 on, jax has 1"
    target = on("torch", "cuda")
    target.device_count = 1
    with pytest.raises(Unsupported, match="need a device each"):
        target.body(split_structure().script(sharded), sharded)


@pytest.mark.framework
def test_a_missing_device_ends_the_run_before_any_spec(gradspec):
    run = gradspec("run --backend jax --select ops/sin --device cpu:4")
    assert run.status == 2
    assert "the device 'cpu:4' is not available: AssertionError: it has 4 of" in run.stderr
    assert not (run.folder / "results.json").exists()


@pytest.mark.parametrize(
    ("target", "device", "cause"),
    [
        ("one_page:Tiny", "cuda", "--device cuda: the adapter does not define use_device"),
        ("one_page:Placed", "tpu", "'tpu' is not available: LookupError: no tpu here"),
        ("one_page:Placed", "cuda:0'); print('", "expected a name such as"),
    ],
)
def test_an_adapter_that_cannot_take_the_device(monkeypatch, target, device, cause):
    monkeypatch.chdir(ADAPTERS)
    with pytest.raises(CannotRun, match=cause):
        open_backend(target, device)


@pytest.mark.no_covering
def test_the_device_reaches_an_adapter_its_reproducers_and_the_results(gradspec):
    run = gradspec("run --backend one_page:Placed --select ops/tanh --dtype fp32 --device abacus:1")
    assert run.document["backends"][0]["device"] == "abacus:1"
    (finding,) = run.findings
    assert finding["confirmed"]
    replay = f"replay {finding['id']} --backend one_page:Placed"
    assert (gradspec(replay).status, gradspec(replay, "--device", "cpu").status) == (1, 0)
