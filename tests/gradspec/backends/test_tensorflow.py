"""What is particular to TensorFlow. test_contract.py holds what every backend must do."""

import copy
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from backend_helpers import (
    ask,
    behaviour,
    case_of,
    observe,
    open_session,
    passes,
    structure,
    third_party_imports,
    trials,
    values,
)
from gradspec.backends.session import Session
from gradspec.backends.tensorflow.documented import NORMAL_EQUATIONS, citation
from gradspec.codegen.documented import Fault
from gradspec.codegen.short.brief import Brief
from gradspec.generate.extras import all_extras, draw_extra
from gradspec.generate.extras.request import Source
from gradspec.oracle.evidence import NOT_COMPILED, NOT_RECOMPUTED, NOT_SYMBOLIC
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.program.usage import Derivative
from gradspec.spec.catalogue import bundled_root, op_spec
from reproducer_helpers import length, pretended, sources

pytestmark = pytest.mark.framework

# The worker's devices and threads exist already, and can no longer be set.
RUN_SCRIPTS = """
import traceback
from unittest import mock

def failure(source):
    with mock.patch.object(tf, "config"):
        try:
            exec(source, {{}})
        except Exception:
            return source + traceback.format_exc(-1)

def run():
    return {{"failures": list(filter(None, map(failure, {sources!r})))}}
"""


@pytest.fixture(scope="module")
def session():
    with open_session("tensorflow") as session:
        yield session


def changed(session, prelude="", body=lambda source: source, device="cpu"):
    """Return another session, whose workers or modules are tampered with."""
    original = copy.copy(session.target)
    original.device = device
    target = copy.copy(original)
    target.prelude = lambda mesh: f"{original.prelude(mesh)}\n{prelude}"
    target.body = lambda script, mode: body(original.body(script, mode))
    return closing(Session(target, timeout=300))


def extra(session, name, op="multiply"):
    (found,) = (x for x in all_extras() if x.name == name)
    source = Source(op_spec(op), 0, {}, {}, missing=session.target.missing_features)
    return draw_extra(source, found, 0, "float64").structure


def assert_all_pass(session, scripts):
    assert scripts
    for script in scripts:
        assert third_party_imports(script) <= {"tensorflow", "numpy"}
    assert not "\n".join(ask(session, RUN_SCRIPTS.format(sources=scripts))["failures"])


def test_the_fork_server_has_no_thread_to_lose(session):
    source = """\
import os

def run():
    return len(os.listdir(f"/proc/{os.getppid()}/task"))"""
    assert session.target.preloaded == "tensorflow"
    assert ask(session, source) == 1


@pytest.mark.parametrize(
    ("dtype", "mode"),
    [("float64", "static+sharded"), ("float16", "static:xla"), ("bfloat16", "static+recompute")],
)
def test_constants_keep_the_dtype(session, dtype, mode):
    assert passes(session, structure("maximum(x * 0.1, 0.05)", dtype, x=[4]), mode)


def test_a_complex_gradient_has_the_convention_of_pytorch(session):
    source = """\
def run():
    z = tf.constant(1 + 2j)
    with tf.GradientTape() as tape:
        tape.watch(z)
        y = tf.math.imag(z)
    return float(tf.math.imag(tape.gradient(y, z)))"""
    assert (ask(session, source), session.target.convention) == (1, "torch")


def test_a_compiler_that_is_switched_off_is_no_evidence(session):
    with changed(session, "tf.config.run_functions_eagerly(True)") as eager:
        found = trials(eager, structure("sin(x)", x=[4]), "static+recompute")
        found += trials(eager, structure("sin(x)", x=[4]), "static:xla")
        found += trials(eager, behaviour("custom/tanh"), "static")
    assert {trial.unproven for trial in found} == {NOT_COMPILED}


@pytest.mark.parametrize(
    ("mode", "call", "instead", "missing"),
    [
        ("static:xla", "(function, device), **options)", "(function, device))", NOT_COMPILED),
        ("static+recompute", "tf.recompute_grad(region)", "region", NOT_RECOMPUTED),
        ("static:dynamic", "sin(", "eye(x.shape[0])[0, 0] * tf.sin(", NOT_SYMBOLIC),
    ],
)
def test_a_mode_that_took_no_effect_is_no_evidence(session, mode, call, instead, missing):
    def without(source):
        assert call in source
        return source.replace(call, instead).replace("tf.math.eye", "tf.eye")

    with changed(session, body=without) as other:
        found = trials(other, structure("sin(x)", x=[4]), mode)
    assert {trial.unproven for trial in found} == {missing}


def test_each_device_gives_its_own_view(session):
    sharded = Mode.parse("sharded")
    probe = f"""{session.target.body(structure("sin(x)", x=[4]).script(sharded), sharded)}

def run():
    copies = [tf.fill([2], index) for index in range(2)]
    return on_each_device(dtensor.pack(copies, dtensor.Layout.replicated(mesh, 1)))"""
    assert np.array(ask(session, probe)).tolist() == [[0, 0], [1, 1]]


def test_unequal_shards_are_declined(session):
    assert "equal shards" in session.declines(structure("sin(x)", x=[5]), Mode.parse("sharded"))


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("custom/several_inputs_and_outputs", "static"),
        ("recompute/by_hand", "eager"),
        ("recompute/closed_over_parameters", "recompute"),  # They must be variables.
        ("training/closed_over_weights", "recompute+sharded"),
        ("distributed/matmul_on_a_2x2_mesh", "sharded"),
        ("distributed/shard_to_other_axis", "static+sharded"),
    ],
)
def test_behaviours(session, name, mode):
    assert passes(session, behaviour(name), mode, 1)


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("unasked gradients", "eager"),
        ("Python branches", "static"),
        ("while", "static:xla"),
        ("calls with other sizes", "static:dynamic"),
        ("calls with other numbers", "static+recompute"),
    ],
)
def test_extras_of_a_mode(session, name, mode):
    assert passes(session, extra(session, name), mode, 1)


def test_a_sparse_gradient_is_made_dense(session):
    assert passes(session, structure("flip(sort(x, axis=0), axis=0)", x=[4]))


def test_a_compiled_function_draws_from_each_call_s_seed(session):
    runnable = structure("dropout(exp(x), p=0.5)", x=[32])
    first, second = values(runnable)
    found = session.observe(runnable, Mode.parse("static"), [first, second, first])
    masks = [(observation.tensors["out"][0] == 0).tolist() for observation in found]
    assert masks[0] == masks[2] != masks[1]


@pytest.mark.parametrize("mode", ["eager", "static", "static:xla"])
def test_an_error_has_the_same_words_in_each_mode(session, mode):
    def failing(source):
        return source.replace(
            "sin(x)", "sin(x + tf.ones(tf.shape(x) + tf.cast(x[0] < 99, 'int32')))"
        )

    with changed(session, body=failing) as other:
        error = observe(other, structure("sin(x)", x=[4]), mode).run_error
    assert (error.kind, error.exception) == ("raised", "InvalidArgumentError")
    assert error.detail.removesuffix(" [Op:AddV2]") == "Incompatible shapes: [4] vs. [5]"


def test_graphs_are_dumped(session):
    script = replace(structure("sin(x)", x=[4]).eager, dumps=True)
    dumps = observe(session, script, "eager").dumps
    assert 'op: "Sin"' in dumps["forward.pbtxt"]
    assert 'op: "Cos"' in dumps["gradient.pbtxt"]


def test_another_device_runs_every_op_without_soft_placement(session):
    runnable, static = structure("sin(x)", x=[4]), Mode.parse("static")
    with changed(session, device="cpu:2") as other:
        assert passes(other, runnable, "static")
        probe = f"""{other.target.body(runnable.script(static), static)}

def run():
    graph = static(lambda x: tf.constant(tf.sin(x).device), "/CPU:2", autograph=False)
    devices = tf.ones(1).device[-5:], graph(tf.ones(1)).numpy().decode()[-5:]
    is_tf32 = tf.config.experimental.tensor_float_32_execution_enabled()
    return [*devices, tf.config.get_soft_device_placement(), is_tf32]"""
        assert "static(step, '/CPU:2'" in probe
        assert ask(other, probe) == ["CPU:2", "CPU:2", False, False]


@pytest.mark.parametrize(
    ("mode", "derivative", "first", "most"),
    [
        ("eager", "reverse", "tf.test.compute_gradient(f, [x, w]", 9),
        ("eager", "reverse over reverse", "inner_tape.gradient(out, [x, w]", 18),
        ("eager", "forward over forward", "tf.autodiff.ForwardAccumulator([x, w]", 19),
        ("static:xla", "reverse", "tf.function(step, jit_compile=True)", 16),
        ("static:dynamic", "reverse", "tf.TensorSpec([None], tf.float32)", 18),
        ("recompute", "reverse", "step(x, w, g_out, tf.recompute_grad)", 18),
        ("static+sharded", "reverse", "dtensor.Layout(['i'], mesh)", 28),
    ],
)
def test_each_script_passes_when_right(session, mode, derivative, first, most):
    finding = pretended(structure("x * x * w", x=[2], w=[2]), mode, derivative)
    found = sources(finding, session.target)
    assert first in found[0]
    assert length(found[0]) <= most
    assert_all_pass(session, [found[0], found[-1]])


@pytest.mark.parametrize(
    "name", ["per-sample gradients", "forward over reverse", "Jacobian", "cond", "while", "scan"]
)
def test_the_script_of_an_extra_passes_when_right(session, name):
    assert_all_pass(session, sources(pretended(extra(session, name)), session.target)[:1])


@pytest.mark.parametrize(
    ("name", "mode"),
    [("custom/second_order", "static"), ("recompute/closed_over_parameters", "recompute")],
)
def test_the_script_of_a_behaviour_passes_when_right(session, name, mode):
    assert_all_pass(session, sources(pretended(behaviour(name), mode), session.target)[:1])


@pytest.mark.parametrize("mode", ["eager", "static+recompute"])
def test_the_script_of_an_exception_ends_well_without_it(session, mode):
    finding = pretended(structure("x * stop_gradient(w)", "bfloat16", x=[2], w=[2]), mode)
    finding = replace(finding, failure=Failure("raised", "Error", "Error", exception="Error"))
    assert_all_pass(session, sources(finding, session.target))


def test_the_script_of_an_exception_runs_both_passes(session):
    """A graph would drop an output that is not returned, and its error with it."""

    def script(runnable):
        case = Case(runnable, Mode.parse("static"), values(runnable, 1)[0])
        return session.target.short_script(Brief(case, "run"))

    whole = behaviour("custom/tanh")
    steps = (x for x in whole.steps if getattr(x, "role", "") != "gradient")
    unobserved, compiled = script(replace(whole, steps=(*steps,))), script(structure("-x", x=[2]))
    assert "tape.gradient(" in unobserved
    assert "return (out, grad_x)" in compiled
    assert_all_pass(session, [unobserved, compiled])


def test_at_least_240_ops_are_tensorflow_s_own(session):
    with_a_spec = {path.stem for path in (bundled_root() / "ops").glob("*.yaml")}
    mapped = with_a_spec.intersection(session.target.templates)
    assert sum(not session.target.assembles(op) for op in mapped) >= 240


@pytest.mark.parametrize(
    ("forward", "shapes"),
    [
        ("setitem(x, y, key=(..., -2))", {"x": [5, 3], "y": [5]}),
        ("pixel_shuffle(x, upscale_factor=2)", {"x": [2, 8, 2, 3]}),
        (
            "avg_pool1d(x, kernel_size=3, stride=2, padding=1, count_include_pad=False)",
            {"x": [2, 5]},
        ),
        ("conv1d(x, y, padding=1, dilation=2)", {"x": [2, 3, 6], "y": [4, 3, 2]}),
        (
            "conv_transpose1d(x, y, stride=2, padding=1, output_padding=1)",
            {"x": [2, 3, 4], "y": [3, 2, 3]},
        ),
        ("rfft(x, n=6, axis=0)", {"x": [4, 3]}),
    ],
)
def test_a_change_of_layout_keeps_the_meaning_of_an_op(session, forward, shapes):
    assert passes(session, structure(forward, **shapes), count=1)


def test_rfft_crops_its_own_input_and_then_has_no_gradient(session):
    (trial,) = trials(session, structure("rfft(x, n=4)", x=[6]), "eager", 1)
    assert "backward raised InvalidArgumentError: Incompatible shapes" in trial.outcome.message


def test_a_scalar_of_bfloat16_is_read(session):
    assert passes(session, structure("x * x", "bfloat16", x=[]), count=1)


def test_crossed_bounds_of_clip_are_not_judged(session):
    (trial,) = trials(session, structure("clip(x, 2.0, -3.0)", x=[2]), "eager", 1)
    assert "bounds that cross" in trial.outcome.reason


def test_a_second_derivative_that_would_draw_twice_is_declined(session):
    plain = structure("dropout(x)", x=[4])
    usage = replace(plain.usage, derivative=Derivative("reverse over reverse"))
    second_order = plain.used_as(usage)
    assert "other random numbers" in session.declines(second_order, Mode())


@pytest.mark.parametrize(("corner", "cited"), [(1.01, NORMAL_EQUATIONS), (-1.0, None)])
def test_the_docs_of_lstsq_excuse_only_an_ill_conditioned_matrix(corner, cited):
    case = case_of("lstsq(x, x)", [[1.0, 1.0], [1.0, corner]])
    assert citation(Fault(case, "value", "forward", is_extreme=False)) == cited


def test_an_op_of_keras_is_declined_if_keras_runs_on_another_framework(session):
    assert session.target.keras_backend == "tensorflow"
    other = Session(type(session.target)({"version": "2", "keras": "jax"}), timeout=1)
    assert "set KERAS_BACKEND" in other.declines(structure("celu(x)", x=[2]), Mode())
    assert not other.declines(structure("relu(x)", x=[2]), Mode())
