"""Short reproducers of JAX and tinygrad fail while their fault is there, and pass without it."""

from contextlib import suppress
from dataclasses import replace
from textwrap import indent

import numpy as np
import pytest

from backend_helpers import ask, behaviour, open_session, structure, third_party_imports
from gradspec.backends.jax import ops as jax_ops
from gradspec.backends.jax.short import JaxWriter
from gradspec.backends.tinygrad import ops as tinygrad_ops
from gradspec.backends.tinygrad.short import TinygradWriter
from gradspec.codegen.names import unmarked
from gradspec.codegen.short.brief import Brief
from gradspec.codegen.short.tidy import tidied
from gradspec.engine.replay import replay
from gradspec.errors import Unsupported
from gradspec.findings.finding import Finding
from gradspec.findings.reproducers.confirmation import first_confirmed
from gradspec.findings.reproducers.short import short_reproducers
from gradspec.generate.structures import draw_structures
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import catalogued_ops, op_spec
from reproducer_helpers import length, pretended, sources

pytestmark = pytest.mark.framework

# Each script gets JAX's default precision. The worker's devices exist already.
RUN_SCRIPTS = """
import contextlib, sys, traceback
from unittest import mock

def failure(source):
    with contextlib.ExitStack() as stack:
        if "jax" in sys.modules:
            update = jax.config.update
            stack.callback(update, "jax_enable_x64", True)
            update("jax_enable_x64", False)
            only_x64 = lambda name, value: name == "jax_enable_x64" and update(name, value)
            stack.enter_context(mock.patch.object(jax.config, "update", only_x64))
        try:
            exec(source, {{}})
        except Exception:
            return source + traceback.format_exc(-1)

def run():
    return {{"failures": list(filter(None, map(failure, {sources!r})))}}
"""

# Neither framework compiles anything for this: equal graphs compute the same.
COMPARE_GRAPHS = """
{helpers}

def graph(lines, tensors, result):
    def call(*values):
        names = {{**globals(), **dict(zip(tensors, values))}}
        exec(lines, names)
        return names[result]
    return {graph}

def differs(whole, short, tensors, result):
    tensors = {{name: {tensor} for name, (shape, dtype) in tensors.items()}}
    try:
        expected = graph(whole, tensors, result)
    except Exception:
        return False  # The framework has a fault here, or refuses the call.
    try:
        return graph(short, tensors, result) != expected
    except Exception:
        return True

def run():
    return {{"failures": [f"{{call[0]}} | {{call[1]}}" for call in {calls!r} if differs(*call)]}}
"""


@pytest.fixture(scope="module")
def sessions():
    with open_session("jax") as jax, open_session("tinygrad") as tinygrad:
        yield {"jax": jax, "tinygrad": tinygrad}


def assert_all_pass(session, scripts):
    assert scripts
    assert not "\n".join(ask(session, RUN_SCRIPTS.format(sources=scripts))["failures"])


@pytest.mark.parametrize(
    ("backend", "mode", "derivative", "first", "most"),
    [
        ("jax", "eager", "reverse", "check_grads(f, (x, w), order=1", 9),
        ("jax", "eager", "reverse over reverse", "check_grads(f, (x, w), order=2", 9),
        ("jax", "eager", "forward", "jax.jacrev(f, (0, 1))", 12),
        ("jax", "eager", "forward over forward", "jax.jacrev(jax.jacrev(", 12),
        ("jax", "static", "forward", "actual = jax.jit(step)", 16),
        ("jax", "recompute", "reverse", "checkpoint=lambda f: f", 14),
        ("jax", "sharded", "reverse", "jax.device_put(x, ", 20),
        ("jax", "static+recompute+sharded", "reverse over reverse", "jax.jit(step)", 25),
        ("tinygrad", "eager", "reverse", ".backward(g_out)", 10),
        ("tinygrad", "eager", "reverse over reverse", ".gradient(x, w, gradient=g_out)", 14),
        ("tinygrad", "static", "reverse", "TinyJit(step)", 18),
        ("tinygrad", "sharded", "reverse", "expected = step(", 18),
        ("tinygrad", "static+sharded", "reverse", ".shard(devices, 0)", 25),
    ],
)
def test_each_script_passes_when_right(sessions, backend, mode, derivative, first, most):
    finding = pretended(structure("x * x * w", x=[2], w=[2]), mode, derivative)
    found = sources(finding, sessions[backend].target)
    assert first in found[0]
    assert length(found[0]) <= most
    for source in found:
        assert third_party_imports(source) <= {backend, "numpy"}
    assert_all_pass(sessions[backend], [found[0], found[-1]])


@pytest.mark.parametrize(
    ("backend", "forward", "dtype", "mode", "shape"),
    [
        ("jax", "x * 3.0", "bfloat16", "static", []),
        ("jax", "x * 3.0", "float16", "eager", [2]),
        ("jax", "cumsum(x, axis=0)", "float64", "static+sharded", [3]),  # Uneven shards.
        ("tinygrad", "x * 3.0", "float16", "static", []),
        ("jax", "batch_norm(x, training=True)", "float32", "eager", [3, 1]),
        ("tinygrad", "layer_norm(x)", "float64", "eager", [3]),
    ],
)
def test_dtypes_shards_and_layers(sessions, backend, forward, dtype, mode, shape):
    finding = pretended(structure(forward, dtype, x=shape), mode)
    first, *_ = sources(finding, sessions[backend].target)
    assert length(first) <= 24
    assert_all_pass(sessions[backend], [first])


@pytest.mark.parametrize(
    ("backend", "name", "mode"),
    [
        ("jax", "custom/several_inputs_and_outputs", "eager"),
        ("jax", "custom/second_order", "static"),
        ("jax", "recompute/closed_over_parameters", "recompute"),
        ("jax", "distributed/shard_to_other_axis", "sharded"),
        ("jax", "training/closed_over_weights", "eager"),
        ("tinygrad", "training/closed_over_weights", "sharded"),
    ],
)
def test_the_script_of_a_behaviour_passes_when_right(sessions, backend, name, mode):
    found = sources(pretended(behaviour(name), mode), sessions[backend].target)
    assert_all_pass(sessions[backend], found[:1])


@pytest.mark.parametrize("backend", ["jax", "tinygrad"])
@pytest.mark.parametrize("mode", ["eager", "static+sharded"])
def test_the_script_of_an_exception_ends_well_without_it(sessions, backend, mode):
    finding = pretended(structure("x * stop_gradient(w)", x=[2], w=[2]), mode)
    finding = replace(finding, failure=Failure("raised", "Error", "Error", exception="Error"))
    found = sources(finding, sessions[backend].target)
    assert not any("assert" in source for source in found)
    assert_all_pass(sessions[backend], found)


@pytest.mark.parametrize("backend", ["jax", "tinygrad"])
@pytest.mark.parametrize("mode", ["eager", "static"])
def test_a_bound_at_a_kink_is_asserted(sessions, backend, mode):
    """At a tie, the two gradients of `maximum` add up to 1."""
    session, given = sessions[backend], {name: np.ones(1) for name in ("x", "y", "g_out")}
    case = Case(structure("maximum(x, y)", x=[1], y=[1]), Mode.parse(mode), given)
    weights = {f"gradient of {name}": np.ones(1) for name in "xy"}
    right, wrong = (
        session.target.short_script(Brief(case, "subgradient", bounded=(weights, low, low + 0.2)))
        for low in (0.9, 1.9)
    )
    (failure,) = ask(session, RUN_SCRIPTS.format(sources=[right, wrong]))["failures"]
    assert failure.startswith(wrong)
    assert failure.endswith("AssertionError\n")


def shortened_calls(target, write, count):
    """Yield each op call that `write` changes: whole, short, its tensors, and its first result."""
    for op in filter(op_spec, catalogued_ops()):
        for drawn in draw_structures(op_spec(op), "float32", 0, count) if target.takes(op) else ():
            program = drawn.instance.structure("float32")
            emitter = target.emitter(target, program.eager, Mode())
            writer = write(emitter, Brief(Case(program, Mode(), {}), "run"))
            main = next(iter(emitter.script.functions.values()))
            for node in () if program.draws else main.steps:
                with suppress(Unsupported):
                    whole, short = (
                        unmarked("\n".join(each.statement(node, main.types))).replace('"', "'")
                        for each in (emitter, writer)
                    )
                    own = [main.types[name] for name in node.reads]
                    tensors = {unmarked(x.name): (x.shape, program.dtype_of(x)) for x in own}
                    if whole != short and node.results:
                        yield whole, short, tensors, unmarked(node.results[0])


def differing_calls(session, count):
    target = session.target
    if target.name == "jax":
        write, tensor = JaxWriter, "jax.ShapeDtypeStruct(shape, dtype)"
        graph = "str(jax.make_jaxpr(jax.disable_jit()(call))(*tensors.values()))"
    else:
        write = lambda *given: TinygradWriter(*given, target.dev)  # noqa: E731
        tensor = "Tensor.empty(shape, dtype=dtype)"
        # A clone makes a new buffer, which has a number of its own.
        graph = r"re.sub(r'slot=\d+|Arg\(\d+', '', str(call(*tensors.values()).uop))"
    calls = list(shortened_calls(target, write, count))
    assert len(calls) > 50
    helpers = target.emitter(target, structure("-x", x=[1]).eager, Mode()).helpers().values()
    imports = "import re\n" + ("from tinygrad import nn" if target.name == "tinygrad" else "")
    fields = {"helpers": "\n".join([imports, *helpers]), "graph": graph, "tensor": tensor}
    return ask(session, COMPARE_GRAPHS.format(calls=calls, **fields))["failures"]


@pytest.mark.parametrize("backend", ["jax", "tinygrad"])
def test_every_omitted_argument_is_at_the_default_of_the_framework(sessions, backend):
    """With another default, a script would compute something else, and never pass."""
    assert differing_calls(sessions[backend], 3) == []


@pytest.mark.parametrize(
    ("backend", "forward", "fix"),
    [
        ("jax", "i0(x)", "'jax.scipy.special.i0', lambda x: 1 + x * x / 4"),
        ("tinygrad", "asin(x)", "'tinygrad.Tensor.asin', lambda x: x + x * x * x / 6"),
    ],
    ids=["jax", "tinygrad"],
)
def test_a_real_fault_fails_in_a_fresh_process_until_it_is_fixed(sessions, backend, forward, fix):
    """Both gradients are wrong at 0, and each polynomial has the right one there."""
    session = sessions[backend]
    case = Case(structure(forward, x=[]), Mode(), {"x": np.array(0.0), "g_out": np.array(1.0)})
    finding = Finding("subject", backend, case, replay(session, case), (case.mode,))
    first = next(short_reproducers(finding, session.target, 60))
    assert first_confirmed([first], 60) == (first.source, True)
    assert length(first.source) <= 8
    patched = f"from unittest import mock\nwith mock.patch({fix}):\n{indent(first.source, ' ')}"
    assert_all_pass(session, [patched])


@pytest.mark.parametrize("helpers", [jax_ops.HELPERS, tinygrad_ops.HELPERS])
def test_the_functions_of_assembled_ops_fit_the_width(helpers):
    assert length(tidied("\n".join(helpers.values()), {}, (), lambdas=True)) > len(helpers)


@pytest.mark.parametrize(
    ("backend", "setting"), [("jax", "'jax_platforms', 'cuda'"), ("tinygrad", "DEV='CUDA'")]
)
def test_a_script_names_the_device_of_its_run(sessions, monkeypatch, backend, setting):
    target = sessions[backend].target
    monkeypatch.setattr(target, "device", "cuda")
    found = sources(pretended(structure("-x", x=[2])), target)
    assert found
    assert all(setting in source for source in found)
