"""What every bundled backend must do. A new backend gets these tests from the registry."""

from dataclasses import replace
from functools import cache
from math import prod

import pytest

from backend_helpers import ask, behaviour, open_session, passes, structure, trials
from conftest import TESTS
from gradspec.backends.registry import BUNDLED
from gradspec.findings.known.reading import read_files
from gradspec.generate.extras import control, draw_extra, stacks
from gradspec.generate.extras.request import Source
from gradspec.generate.structures import draw_structures
from gradspec.oracle.comparison import Agreement
from gradspec.oracle.failure import Failure
from gradspec.program.dtypes import FORMATS
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import op_spec

pytestmark = pytest.mark.framework
COMPARISONS = ("equal", "not_equal", "less", "less_equal", "greater", "greater_equal")
WITHOUT_A_SPEC = {
    # The signs of x and y tie in some elements and differ in others.
    **{op: f"where({op}(sign(x), sign(y)), x, y)" for op in COMPARISONS},
    "matrix_transpose": "matrix_transpose(x)",
}
NO_CPU_KERNEL = {("paddle", "rms_norm")}
"""Templates that only a GPU can run. The test fails if one of them starts to work on the CPU."""
DRAWS = (8, 64)


@pytest.fixture(scope="module", params=BUNDLED)
def session(request):
    with open_session(request.param) as session:
        yield session


def first_judged(session, programs, mode):
    """Run programs until one is judged, and return its outcomes. Return none if all are refused."""
    for program in programs:
        outcomes = [trial.outcome for trial in trials(session, program, mode)]
        if any(isinstance(outcome, Agreement | Failure) for outcome in outcomes):
            return outcomes
    return []


def test_each_declared_mode_passes_with_evidence(session):
    # A backend may run some modes only for a whole training step.
    programs = [
        structure("sin(tanh(x @ w) * 2)", x=[4, 3], w=[3, 2]),
        behaviour("training/closed_over_weights"),
    ]
    failed = []
    for mode in session.target.modes(with_variants=True):
        accepted = next((x for x in programs if not session.declines(x, mode)), None)
        if not (accepted and passes(session, accepted, str(mode))):
            failed.append((str(mode), session.declines(programs[-1], mode)))
    assert not failed


@pytest.mark.parametrize("dtype", FORMATS)
def test_each_dtype_is_kept(session, dtype):
    if reason := session.target.lacks_dtype(dtype):
        assert FORMATS[dtype].is_half, reason
        return
    # A backend may have only a few kernels in half precision.
    programs = [structure("x * y * 0.1", dtype, x=[4], y=[4]), structure("-x", dtype, x=[4])]
    outcomes = first_judged(session, programs if FORMATS[dtype].is_half else programs[:1], "eager")
    assert {type(outcome) for outcome in outcomes} == {Agreement}


def test_check_passes_a_right_gradient_and_catches_a_wrong_one(session):
    """It runs in the worker, which has imported the framework already."""
    name = session.target.name
    tensor = BUNDLED[name].tensor_source.format(array="np.array([0.5, -1.25])", dtype="float32")
    source = f"""\
import {BUNDLED[name].module}
import gradspec

def wrong(x):
    return x * {session.target.templates["stop_gradient"].format(x="x")}

def run():
    report = gradspec.check(lambda x: x * x, {tensor}, modes=["eager"])
    try:
        gradspec.check(wrong, {tensor}, modes=["eager"])
    except gradspec.Mismatch as mismatch:
        return [report.checked, [finding.kind for finding in mismatch.report.findings]]"""
    assert ask(session, source) == [["x"], ["gradient"]]


def small_programs(op):
    """Yield first-order programs of an op, starting with the smallest that is not trivial."""
    if op in WITHOUT_A_SPEC:
        shapes = {"x": [4, 5], "y": [4, 5]} if op in COMPARISONS else {"x": [2, 3]}
        yield structure(WITHOUT_A_SPEC[op], **shapes)
        return
    for count in DRAWS:
        yield from drawn_programs(op, count)
    # A backend may refuse the gradient of one input, as PyTorch does for that of gammainc.
    for whole in drawn_programs(op, DRAWS[0]):
        first, *others = whole.program.inputs
        if any(x.differentiated for x in others):
            inputs = (replace(first, differentiated=False), *others)
            yield replace(whole, program=replace(whole.program, inputs=inputs))


@cache
def drawn_programs(op, count):
    """All backends get the same programs, so they are drawn once."""

    def order(program):
        sizes = [prod(x.shape) for x in program.program.inputs]
        return max(sizes) == 1, sum(sizes)

    drawn = draw_structures(op_spec(op), "float32", 0, count)
    programs = (each.instance.structure("float32") for each in drawn)
    return sorted((x for x in programs if all(0 not in y.shape for y in x.slots)), key=order)


def known_to_fail(name):
    path = TESTS.parent / f"reports/known/{name}.yaml"
    entries = read_files([path]) if path.exists() else []
    return {op for entry in entries for op in entry.condition.ops}


def test_each_template_runs_and_agrees_with_the_reference(session):
    target = session.target
    cheapest = min(target.modes(), key=lambda mode: (target.cost(mode), mode.complexity))
    known, faults = known_to_fail(target.name), {}
    for op in sorted(target.templates):
        outcomes = first_judged(session, small_programs(op), str(cheapest))
        failures = [outcome.message for outcome in outcomes if isinstance(outcome, Failure)]
        if bool(outcomes) == ((target.name, op) in NO_CPU_KERNEL):
            faults[op] = "it has a CPU kernel" if outcomes else "no case was judged"
        elif failures and op not in known:
            faults[op] = failures[0]
    assert not faults, "\n".join(f"{op}: {fault}" for op, fault in faults.items())


STACKS_AND_CONTROL_FLOW = (*stacks.EXTRAS, *control.EXTRAS)
REVERSE_ONLY = {"third order", "random stack", "custom function in a stack"}
LOOPS_AND_BRANCHES = {"cond", "while", "nested control flow", "control flow in a stack"}
WITH_VMAP = {"per-sample gradients", "gradient of a vmap", "batched cotangents", "vmap of a VJP"}
WITH_JVP = {"forward over reverse", "reverse over forward", "dual tensors", "custom JVP"}
RUNS_ONLY = {
    "mlx": {*REVERSE_ONLY, *WITH_VMAP, *WITH_JVP, "vmap of a JVP"},
    "paddle": {"Jacobian", "Hessian", *REVERSE_ONLY, *LOOPS_AND_BRANCHES},
    "tinygrad": REVERSE_ONLY,
}
"""The extras of eager mode that a backend runs, if it lacks the features for some."""
FAULTS = {
    ("jax", "branch in a custom rule"): "for 'stop_gradient' not implemented",
    # Forward mode and tf.vectorized_map ignore the rule of tf.custom_gradient.
    ("tensorflow", "custom JVP"): "tangent of doubled is",
    ("tensorflow", "branch in a custom rule"): "gradient of x is",
}
"""The faults of the pinned frameworks, with words of their messages."""


@cache
def extra_case(name, missing):
    (extra,) = (x for x in STACKS_AND_CONTROL_FLOW if x.name == name)
    source = Source(op_spec("sin"), 0, {}, {}, missing=missing)
    return draw_extra(source, extra, 0, "float64").structure


@pytest.mark.slow
@pytest.mark.parametrize("name", [x.name for x in STACKS_AND_CONTROL_FLOW if x.suits(Mode())])
def test_each_stack_and_control_flow_passes_or_is_declined(session, name):
    target = session.target
    runnable = extra_case(name, target.missing_features)
    mode = min(target.modes(), key=lambda mode: (target.cost(mode), mode.complexity))
    if name not in RUNS_ONLY.get(target.name, {name}):
        assert session.declines(runnable, mode).startswith(f"{target.name} has no ")
    elif session.declines(runnable, mode):
        # It draws its stack, and PyTorch has no vmap of a while loop.
        assert (target.name, name) == ("torch", "control flow in a stack")
    elif words := FAULTS.get((target.name, name)):
        (trial,) = trials(session, runnable, str(mode), 1)
        assert words in trial.outcome.message
    else:
        assert passes(session, runnable, str(mode), 1)
