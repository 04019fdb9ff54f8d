"""The MLX backend. Static mode runs g++ for each fused kernel, so few programs here have one."""

from dataclasses import replace

import numpy as np
import pytest

from backend_helpers import (
    ask,
    behaviour,
    open_session,
    passes,
    structure,
    third_party_imports,
    trials,
    values,
)
from gradspec.engine.batch import CaseBatch, Refused
from gradspec.findings.finding import Finding
from gradspec.findings.reproducers.confirmation import first_confirmed
from gradspec.findings.reproducers.short import short_reproducers
from gradspec.generate.extras import draw_extra, extras_of
from gradspec.generate.extras.request import Source
from gradspec.generate.structures import draw_structures
from gradspec.oracle.evidence import NOT_COMPILED
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.program.one_call import Plan
from gradspec.program.usage import Derivative, OtherCall
from gradspec.spec.catalogue import op_spec
from reproducer_helpers import length, pretended, sources

pytestmark = pytest.mark.framework


@pytest.fixture(scope="module")
def session():
    with open_session("mlx") as session:
        yield session


def used(runnable, **changes):
    return runnable.used_as(replace(runnable.usage, **changes))


def outcome(session, runnable, mode="eager", **given):
    batch, arrays = CaseBatch(runnable), values(runnable, 1)[0]
    arrays |= {name: np.array(x, arrays[name].dtype) for name, x in given.items()}
    batch.add([arrays])
    (trial,) = batch.run(session, Mode.parse(mode))
    return trial.outcome, Case(runnable, Mode.parse(mode), arrays)


def assert_all_pass(session, scripts):
    assert scripts
    for script in scripts:
        assert third_party_imports(script) <= {"mlx", "numpy"}
    ask(session, f"def run():\n    for x in {scripts!r}:\n        exec(x, {{}})\n    return {{}}")


def second_order(forward, **shapes):
    return used(structure(forward, **shapes), derivative=Derivative.REVERSE_TWICE)


def extra(name, op="matmul", mode="eager"):
    (found,) = extras_of(Mode.parse(mode), [name])
    return draw_extra(Source(op_spec(op), 0, {}, {}), found, 0, "float32").structure


def with_indices():
    plain = draw_structures(op_spec("take"), "float32", 0, 1)[0].instance.structure("float32")
    return replace(plain, plan=Plan(((0, 1),), {}))


@pytest.mark.parametrize(
    ("make", "mode", "given", "kind"),
    [
        # The gradient of x + y is (g, g), and `vjp` loses one of the two cotangents.
        (lambda: second_order("x + y", x=[1], y=[1]), "eager", {}, "gradient"),
        (lambda: second_order("cumprod(x)", x=[2]), "eager", {"x": [0, 2]}, "nan"),
        (with_indices, "recompute", {}, "raised"),
    ],
)
def test_a_fault_of_mlx_gets_a_short_reproducer_that_fails(session, make, mode, given, kind):
    failure, case = outcome(session, make(), mode, **given)
    assert failure.kind == kind
    finding = Finding("subject", "mlx", case, failure, (case.mode,))
    candidates = list(short_reproducers(finding, session.target, 60))
    source, is_confirmed = first_confirmed(candidates, 60)
    assert is_confirmed
    assert length(source) <= 15


def test_static_mode_has_evidence_from_a_workers_first_case_unless_it_is_disabled():
    with open_session("mlx") as session:
        assert passes(session, structure("x @ w", x=[2, 3], w=[3, 2]), "static")
        ask(session, "def run(): return mx.disable_compile()")
        other = structure("x @ w", x=[3, 3], w=[3, 2])
        assert {trial.unproven for trial in trials(session, other, "static")} == {NOT_COMPILED}


def test_only_a_backward_pass_counts_as_recomputation(session):
    source = """\
from gradspec.backends.mlx.runtime import recompute

def run():
    notes, x = [], mx.ones(2)
    function = recompute(mx.sin, lambda: notes.append("rerun"))
    mx.eval(function(x), mx.jvp(function, [x], [x]))
    notes.append("backward")
    mx.vjp(function, [x], [x])
    return notes"""
    assert ask(session, source)[-2:] == ["backward", "rerun"]


def test_calls_that_differ_share_one_compiled_step(session):
    calls = (OtherCall(shapes={"x": (4, 3)}),)
    runnable = used(structure("x @ w", x=[2, 3], w=[3, 2]), calls=calls)
    assert passes(session, runnable, "static")
    assert "other sizes" in session.declines(runnable, Mode.parse("static:dynamic"))
    assert passes(session, used(structure("-x", x=[2, 3]), calls=calls), "static:dynamic")


@pytest.mark.parametrize(
    ("forward", "shapes", "mode", "words"),
    [
        ("det(x)", {"x": [4, 4]}, "eager", "Not implemented for LUF"),
        ("x[1:]", {"x": [3]}, "static:dynamic", "cannot infer output shapes"),
    ],
)
def test_what_mlx_has_not_implemented_is_a_refusal(session, forward, shapes, mode, words):
    refused, _ = outcome(session, structure(forward, **shapes), mode)
    assert isinstance(refused, Refused)
    assert words in str(refused)


def test_an_error_at_evaluation_belongs_to_the_pass_whose_array_was_read(session):
    """MLX raises for a float64 convolution only when it computes one."""
    lenient = session.target.is_refusal
    session.target.is_refusal = lambda message: False
    try:
        phases = [
            outcome(session, structure(f"conv2d(x, w, {x})", "float64", x=[1] * 4, w=[1] * 4))[0]
            for x in ("dilation=2", "stride=3")
        ]
    finally:
        session.target.is_refusal = lenient
    assert [failure.phase for failure in phases] == ["forward", "backward"]


@pytest.mark.parametrize(
    "name",
    ["custom/several_inputs_and_outputs", "custom/second_order", "training/closed_over_weights"],
)
def test_a_behaviour_passes_and_so_does_its_reproducer(session, name):
    assert passes(session, behaviour(name))
    assert_all_pass(session, sources(pretended(behaviour(name)), session.target)[:1])


def test_dropout_is_seeded_and_a_checkpoint_draws_it_again(session):
    runnable = structure("dropout(x * x, p=0.5)", x=[32])
    assert passes(session, runnable)
    assert isinstance(outcome(session, runnable, "recompute")[0], Failure)


def test_a_compiled_step_draws_by_the_seed_of_each_call(session):
    runnable = structure("dropout(x, p=0.5)", x=[32])
    (given,) = values(runnable, 1)
    sets = [{**given, "seed": np.array(seed)} for seed in (1, 2, 1)]
    first, other, again = (
        found.tensors["out"][0].tolist()
        for found in session.observe(runnable, Mode.parse("static"), sets)
    )
    assert first == again != other


def test_strided_inputs_have_their_strides(session):
    plain = structure("x * w", x=[2, 3], w=[2, 3])
    runnable = used(plain, strides={"x": "transposed", "w": "stepped"})
    body = session.target.body(runnable.eager, Mode()).replace(
        "    observed = {}", "    return [np.array(a, copy=False).strides for a in (x, w)]"
    )
    ones = "np.ones((2, 3), 'float32')"
    found = ask(session, f"{body}\nwhole = run\nrun = lambda: whole({ones}, {ones}, {ones})")
    assert [*map(tuple, found)] == [(4, 8), (24, 8)]
    assert passes(session, runnable)


@pytest.mark.parametrize(
    ("forward", "dtype", "mode", "derivative", "first", "most"),
    [
        ("x * x * w", "float64", "eager", "reverse", "mx.vjp(f, [x, w], [g_out])", 12),
        ("x * x * w", "bfloat16", "eager", "forward", "mx.jvp(f, (x, w)", 12),
        ("x * x * w", "float32", "eager", "forward over forward", "mx.jvp(df, (x, w)", 16),
        ("x * x * w", "float32", "recompute", "reverse over reverse", "checkpoint=lambda f", 22),
        ("x @ w", "float32", "static", "reverse", "actual = mx.compile(step)(", 15),
        ("x @ w", "float32", "static:dynamic", "forward", "shapeless=True", 17),
    ],
)
def test_each_script_passes_when_right(session, forward, dtype, mode, derivative, first, most):
    runnable = structure(forward, dtype, x=[2, 2], w=[2, 2])
    found = sources(pretended(runnable, mode, derivative), session.target)
    assert first in found[0]
    assert length(found[0]) <= most
    assert_all_pass(session, found)


@pytest.mark.parametrize(
    "name",
    [
        *("per-sample gradients", "forward over reverse", "third order", "gradient of a vmap"),
        *("reverse over forward", "custom JVP"),
    ],
)
def test_the_script_of_a_stack_passes_when_right(session, name):
    assert_all_pass(session, sources(pretended(extra(name, "sin")), session.target))


def test_a_gpu_is_selected_without_tf32_and_has_no_float64(session):
    target = type(session.target)({"version": ""})
    target.device = "cuda:1"
    assert "os.environ['MLX_ENABLE_TF32'] = '0'" in target.prelude(())
    assert "mx.set_default_device(mx.Device(mx.gpu, 1))" in target.prelude(())
    assert target.lacks_dtype("float64")
    assert not session.target.lacks_dtype("float64")


def test_a_function_spec_gets_a_reproducer_that_fails(gradspec, write):
    write("kernels.py", "import mlx.core as mx\nwrong = lambda x, m: m * x * mx.stop_gradient(x)")
    inputs = "{x: {shape: [2]}, m: {shape: [2], dtype: bool, domain: {trues: 2}}}"
    write("s.yaml", f"function: kernels:wrong\nframework: mlx\ninputs: {inputs}")
    (finding,) = gradspec("run s.yaml --mode eager --dtype float32 --jobs 1").findings
    assert (finding["kind"], finding["confirmed"]) == ("gradient", True)
