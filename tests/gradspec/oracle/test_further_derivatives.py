"""The truth and the band of second order and forward mode, and what a program leaves open."""

import math

import numpy as np
import pytest

from gradspec.generate.structures import draw_structures
from gradspec.oracle.expectation import Oracle, Unjudgeable
from gradspec.program.usage import Derivative, Usage
from gradspec.spec.catalogue import op_spec
from oracle_helpers import Subject

KEYS = {
    Derivative.REVERSE_TWICE: "second-order gradient of x",
    Derivative.FORWARD_TWICE: "second-order tangent of out",
}


@pytest.mark.parametrize("derivative", KEYS)
@pytest.mark.parametrize(
    ("forward", "x", "right"),
    [
        ("exp(x)", 1e-6, 1.0),
        ("sin(x)", 1e-3, -1e-3),
        ("log(x)", 2.0, -0.25),
        ("x ** 3.0", 0.5, 3.0),
    ],
)
def test_a_second_derivative_is_pinned_to_a_percent(tmp_path, derivative, forward, x, right):
    subject = Subject(tmp_path, forward, usage=Usage(derivative), x=x)
    bound = subject.expectation.bounds[KEYS[derivative]]
    assert math.isclose(bound.truth, right, rel_tol=1e-5)
    assert bound.band < abs(right) / 100


def test_a_textbook_formula_that_is_0_over_0_does_not_cost_the_case(tmp_path):
    usage = Usage(Derivative.FORWARD_TWICE)
    subject = Subject(tmp_path, "cumprod(x, axis=0)", usage=usage, x=[0.0, 2.0, 5.0])
    assert subject.expectation.bounds[KEYS[usage.derivative]].truth.tolist() == [0, 2, 14]


@pytest.mark.parametrize(("dtype", "is_sharp"), [("float32", True), ("bfloat16", False)])
def test_an_agreement_says_whether_a_zero_second_derivative_would_pass(tmp_path, dtype, is_sharp):
    subject = Subject(tmp_path, "sigmoid(x)", dtype, usage=Usage(Derivative.REVERSE_TWICE), x=4.0)
    assert (subject.judge().depth < 1) is is_sharp


@pytest.mark.parametrize(
    ("forward", "x"),
    [
        ("relu(x) - maximum(x, 0.0)", 0.0),
        ("atan2(softshrink(x), -2.0)", -0.25),
        ("atan2(softshrink(x), softshrink(x))", -0.25),
        ("abs(log_sigmoid(x))", 50.0),
        ("copysign(x, softshrink(x))", -0.25),
        ("vector_norm(relu(x))", [-1.0, -2.0]),
    ],
)
def test_a_program_on_which_sound_frameworks_differ_is_drawn_again(tmp_path, forward, x):
    assert isinstance(Subject(tmp_path, forward, x=np.array(x)).expectation, Unjudgeable)


def test_a_choice_between_tangents_may_round_at_the_size_of_the_other(tmp_path):
    subject = Subject(tmp_path, "maximum(x, y)", usage=Usage(Derivative.FORWARD), x=1.0, y=-2.0)
    tangents = {"tangent_x": np.array(-0.002), "tangent_y": np.array(20.0)}
    (expectation,) = subject.oracle.expect([subject.values | tangents])
    blended = np.float32(20) + (np.float32(-0.002) - np.float32(20))
    assert not expectation.bounds["tangent of out"].misses(blended)
    assert expectation.bounds["tangent of out"].misses(np.array(-0.0021))


@pytest.mark.parametrize("op", ["det", "slogdet", "svdvals", "eigvalsh", "cholesky"])
def test_an_op_whose_backward_sets_no_band_has_a_second_order(op):
    structure = draw_structures(op_spec(op), "float32", 0, 3)[2].structure
    assert structure.derivative == Derivative.REVERSE_TWICE
    assert len(Oracle(structure).textbook.outputs) == len(structure.observe_steps)


def test_a_gate_inside_an_op_may_round_as_it_does_alone(tmp_path):
    # In bfloat16, 1 - sigmoid(6) is 0.0039 and not 0.0025.
    usage = Usage(Derivative.REVERSE_TWICE)
    bounds = {
        dtype: Subject(tmp_path, "glu(x)", dtype, usage=usage, x=[-1.0, 6.0]).expectation.bounds
        for dtype in ("bfloat16", "float32")
    }
    misses = {
        d: b[KEYS[usage.derivative]].misses(np.array([0, 0.00775])) for d, b in bounds.items()
    }
    assert (misses["bfloat16"][1], misses["float32"][1]) == (False, True)


@pytest.mark.parametrize(("dtype", "is_judged"), [("float16", False), ("float32", True)])
def test_nan_is_no_fault_where_only_a_zero_cotangent_hides_an_overflow(tmp_path, dtype, is_judged):
    outcome = Subject(tmp_path, "tan(x)", dtype, g=0.0, x=1.572).judge(x=math.nan)
    assert isinstance(outcome, Unjudgeable) != is_judged
    assert not is_judged or outcome.kind == "nan"


def test_a_tangent_may_round_at_the_size_of_one_that_is_not_chosen(tmp_path):
    subject = Subject(tmp_path, "fmax(x, y)", usage=Usage(Derivative.FORWARD), x=1.0, y=math.nan)
    tangents = {"tangent_x": np.array(1e-3), "tangent_y": np.array(40.0)}
    bound = subject.oracle.bounds(subject.values | tangents)["tangent of out"]
    assert not bound.misses(np.float32(40) + (np.float32(1e-3) - np.float32(40)))
    assert bound.misses(np.array(2e-3))


def test_two_gradients_of_one_tensor_may_overflow_though_their_sum_is_zero(tmp_path):
    assert "overflows" in Subject(tmp_path, "x / x", x=1e-39).expectation.reason
    assert Subject(tmp_path, "x / x", x=1e-20).passes(x=0.0)


def test_many_rows_of_cdist_may_round_as_a_product_of_matrices(tmp_path):
    def band(rows):
        subject = Subject(tmp_path, "cdist(x, y)", x=[[1.0]], y=[[0.99]] * rows)
        return subject.expectation.bounds["out"].band.max()

    assert band(25) < 8e-7 < band(26)
