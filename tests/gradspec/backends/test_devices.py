"""The source for a device is run with a numbered CPU as the device, so that it needs no other."""

import ast
import copy

import pytest

from gradspec.backends.jax.target import JaxTarget
from gradspec.backends.opening import open_backend
from gradspec.backends.paddle.target import PaddleTarget
from gradspec.backends.session import Session
from gradspec.backends.torch.target import TorchTarget
from gradspec.engine.batch import CaseBatch
from gradspec.errors import CannotRun, Unsupported
from gradspec.generate.structures import draw_structures
from gradspec.generate.values import fill
from gradspec.oracle.comparison import Agreement
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import bundled_root
from gradspec.spec.loader import load_spec

TARGETS = {"torch": TorchTarget, "paddle": PaddleTarget, "jax": JaxTarget}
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


def runnable_of(spec):
    return draw_structures(load_spec(bundled_root() / f"{spec}.yaml"), "float32", 0, 1)[0].structure


def reported(target, mode, expression, prelude=""):
    """The value of an expression in the worker, after each of four value sets that all pass."""
    ending = f"\nplain = run\ndef run(**a): return plain(**a) | {{'fact: x': {expression}}}"
    spying, runnable = copy.copy(target), runnable_of("programs/linear_relu_mean")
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


@pytest.mark.parametrize(
    ("name", "device", "mode", "setting", "expected"),
    [
        ("torch", "cpu:0", "static", "torch.backends.cudnn.allow_tf32", False),
        ("paddle", "cpu:0", "static", "os.environ['FLAGS_selected_cpus']", "0"),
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
    facts = reported(on(name, device), mode, expression, COUNTING_IN_JAX * (name == "jax"))
    assert facts == [[expected, facts[0][1]]] * 4
    assert facts[0][1] > 0


@pytest.mark.parametrize("spec", ["programs/linear_relu_mean", "ops/add", "ops/where"])
def test_torch_names_the_device_wherever_it_makes_a_tensor(spec):
    source = on("torch", "gpu:1").body(runnable_of(spec).script(Mode()), Mode())
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    made = [ast.unparse(call) for call in calls if ast.unparse(call.func) == "torch.tensor"]
    assert made
    assert all(call.endswith(", device=native_device)") for call in made)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("torch", ["torch.device('cuda', 1 + int(os.environ[", "NCCL_SOCKET_IFNAME"]),
        ("paddle", ['gpus"] = str(1 + rank)', "set_cublas_switch(False)", 'BACKEND="nccl"']),
        ("jax", ["jax.devices('cuda')[1]", '"jax_default_matmul_precision", "highest"']),
    ],
)
def test_each_framework_takes_both_words_for_a_gpu(name, words):
    source = on(name, "gpu:1").prelude((2,))
    assert source == on(name, "cuda:1").prelude((2,))
    compile(source, name, "exec")
    assert [word for word in words if word not in source] == []


def test_ranks_without_a_device_each_are_unsupported():
    target, sharded = open_backend("jax", "CPU:3"), Mode.parse("sharded")
    assert target.lacks(sharded) == "2 ranks need a device each; from cpu:3 on, jax has 1"
    target = on("torch", "cuda")
    target.device_count = 1
    with pytest.raises(Unsupported, match="need a device each"):
        target.body(runnable_of("programs/linear_relu_mean").script(sharded), sharded)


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
def test_an_adapter_that_cannot_take_the_device(monkeypatch, request, target, device, cause):
    monkeypatch.chdir(request.config.rootpath / "tests")
    with pytest.raises(CannotRun, match=cause):
        open_backend(target, device)


def test_the_device_reaches_an_adapter_its_reproducers_and_the_results(gradspec):
    run = gradspec("run --backend one_page:Placed --select ops/tanh --dtype fp32 --device abacus:1")
    assert run.document["backends"][0]["device"] == "abacus:1"
    (finding,) = run.findings
    assert finding["confirmed"]
    replay = f"replay {finding['id']} --backend one_page:Placed"
    assert (gradspec(replay).status, gradspec(replay, "--device", "cpu").status) == (1, 0)
