import ml_dtypes
import mpmath
import numpy as np
import pytest

from gradspec.oracle.expectation import Unjudgeable
from gradspec.program.dtypes import FORMATS, numpy_type
from oracle_helpers import Subject


@pytest.mark.parametrize(
    ("dtype", "error"),
    [("float64", 1e-13), ("float32", 1e-5), ("float16", 0.05), ("bfloat16", 0.25)],
)
def test_rounding_passes_and_a_small_scale_error_does_not(tmp_path, dtype, error):
    subject = Subject(tmp_path, "sin(x)", dtype, x=[0.25, -1.5, 3.0])
    right = np.array([float(mpmath.cos(x)) for x in (0.25, -1.5, 3.0)])
    assert subject.passes(x=right * (1 + 3 * FORMATS[dtype].roundoff))
    assert not subject.passes(x=right * (1 + error))
    detectable = subject.judge().detectable["x"]
    assert subject.passes(x=right * (1 + detectable / 2))
    assert not subject.passes(x=right * (1 + detectable * 1.2))


@pytest.mark.parametrize(("op", "x"), [("tanh", 10.0), ("sigmoid", 20.0), ("expm1", -20.0)])
def test_rounding_at_the_scale_of_the_textbook_formula_passes(tmp_path, op, x):
    subject = Subject(tmp_path, f"{op}(x)", x=x)
    assert 0 < subject.truth("x") < 1e-8
    assert subject.passes(x=0.0)
    assert not subject.passes(x=1e-4)


@pytest.mark.parametrize(("op", "x"), [("silu", -89.0), ("elu", 120.0), ("softplus", 750.0)])
@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_an_overflow_inside_an_op_excuses_nothing(tmp_path, op, x, bad):
    assert Subject(tmp_path, f"{op}(x)", x=x).judge(x=bad).kind == "nan"


def test_singular_points_are_judged(tmp_path):
    assert Subject(tmp_path, "prod(x)", x=[2, 0, 3]).judge(x=[0, np.nan, 0]).kind == "nan"
    assert Subject(tmp_path, "prod(x)", x=[2, 0, 3]).judge(x=[0, 0, 0]).kind == "gradient"
    singular = Subject(tmp_path, "det(x)", x=[[1, 2], [3, 6]])
    assert singular.passes(x=[[6, -3], [-2, 1]])
    assert not singular.passes(x=np.zeros((2, 2)))


def test_a_pole_leaves_the_other_elements_judged(tmp_path):
    subject = Subject(tmp_path, "sqrt(x)", x=[0, 4])
    assert subject.passes(x=[np.inf, 0.25])
    assert subject.passes(x=[0, 0.25])
    assert not subject.passes(x=[np.inf, 0.5])


def test_a_sum_is_judged_by_the_size_of_its_terms(tmp_path):
    cancelling = Subject(tmp_path, "sum(x)", x=[1e6, 1e-3, -1e6])
    assert cancelling.passes(out=0.0)
    assert not cancelling.passes(out=10.0)
    absorbed = np.float32([2**20, *[0.06] * 2000])
    assert Subject(tmp_path, "sum(x)", x=absorbed).passes(out=np.cumsum(absorbed)[-1])
    tenths = np.full(5000, np.float32(0.1))
    assert Subject(tmp_path, "sum(x)", x=tenths).passes(out=np.cumsum(tenths)[-1])


def test_half_precision_must_accumulate_in_float32(tmp_path):
    assert Subject(tmp_path, "sum(x)", "bfloat16", x=np.ones(1000)).judge(out=256).kind == "value"


def test_a_float32_constant_in_float64_is_a_matter_of_precision(tmp_path):
    subject = Subject(tmp_path, "x * 0.1", "float64", x=[1.0])
    assert subject.judge(x=[np.float32(0.1)]).kind == "precision"
    assert subject.judge(x=[0.1001]).kind == "gradient"


def test_a_missing_gradient_equals_zeros(tmp_path):
    assert Subject(tmp_path, "floor(x)", x=[1.5]).passes(x=None)
    assert not Subject(tmp_path, "sin(x)", x=[1.5]).passes(x=None)


def test_a_gradient_of_another_shape_fails_though_it_broadcasts(tmp_path):
    assert Subject(tmp_path, "sum(x)", x=[1, 2]).judge(x=[1]).kind == "shape"


@pytest.mark.parametrize(
    ("forward", "x", "reason"),
    [
        ("exp(x)", 100.0, "result overflows"),
        ("log(x)", -1.0, "not finite"),
        ("log(exp(x))", 100.0, "intermediate overflows"),
        ("1 / (sqrt(x) * sqrt(x) - 2 - 1e-9)", 2.0, "lost in rounding"),
        ("where(sqrt(x) * sqrt(x) > 2, x, -x)", 2.0, "lost in rounding"),
        ("relu(sin(x))", 0.0, "kink"),
        ("relu(x * x)", 1e-30, "lost in rounding"),
        ("relu(sqrt(x) * sqrt(x) - 2 - 1e-9)", 2.0, "lost in rounding"),
    ],
)
def test_what_cannot_be_judged_is_dropped(tmp_path, forward, x, reason):
    expectation = Subject(tmp_path, forward, x=x).expectation
    assert isinstance(expectation, Unjudgeable)
    assert reason in expectation.reason


def test_a_kink_that_changes_nothing_does_not_drop_a_program(tmp_path):
    assert Subject(tmp_path, "relu(relu(x))", x=[-1, 2]).passes(x=[0, 1])


def test_the_band_does_not_depend_on_the_batch(tmp_path):
    subject = Subject(tmp_path, "softmax(x)", g=[1, -2, 0.5], x=[1, 2, 3])
    other = {**subject.values, "x": np.array([50.0, 0, -3])}
    batched = subject.oracle.expect([other, subject.values])[1]
    for key, bound in subject.expectation.bounds.items():
        np.testing.assert_allclose(batched.bounds[key].band, bound.band, rtol=1e-6)


def test_the_truth_of_a_random_op_follows_the_observed_draw(tmp_path):
    subject = Subject(tmp_path, "dropout(x, p=0.5)", x=[1, 2, 3])
    assert subject.passes(out=[2, 0, 6], x=[2, 0, 2])
    assert subject.passes(out=[0, 4, 0], x=[0, 2, 0])
    assert subject.judge(out=[2, 0, 6], x=[0, 2, 2]).kind == "gradient"
    assert subject.judge(out=[1, 0, 3], x=[1, 0, 1]).kind == "value"


@pytest.mark.parametrize("format", FORMATS.values(), ids=FORMATS)
def test_the_limits_of_each_format(format):
    limits = ml_dtypes.finfo(numpy_type(format.name))
    expected = [float(limit) for limit in (limits.eps, limits.max, limits.tiny)]
    assert [2 * format.roundoff, format.largest, format.smallest] == expected


def test_a_count_gets_no_noise_and_so_can_serve_as_an_index(tmp_path):
    subject = Subject(tmp_path, "quantile(x, q)", x=[9.0, 1.0, 5.0], q=0.625)
    assert subject.passes(out=6, x=[0.25, 0, 0.75], q=8)
    assert not subject.passes(q=8.01)


def test_a_sum_that_stays_in_parts_rounds_at_the_size_of_the_parts(tmp_path):
    """The cotangent of the large weight cancels to 0, and softmax takes it from itself."""
    given = {"x": [[0.0, -20.0]], "w": [[1.1, -1.1], [1.0, 1.0]]}
    subject = Subject(tmp_path, "softmax(x) @ w", **given)
    weights = np.float32([[1, np.exp(-20)]])
    parts = [np.float32(column)[None] for column in np.transpose(given["w"])]
    by_rank = sum(weights * (part - (part * weights).sum()) for part in parts)
    assert by_rank[0, 0] == 0 != subject.truth("x")[0, 0]
    assert subject.passes(x=by_rank)
    assert not subject.passes(x=by_rank * 1.001)


def test_a_result_that_is_right_for_neighbouring_inputs_neither_passes_nor_fails(tmp_path):
    subject = Subject(tmp_path, "cos(x)", x=1.57)
    by_sine = np.sin(np.float32(np.pi / 2) - np.float32(1.57))
    assert "roundings away" in subject.judge(out=by_sine).reason
    assert subject.judge(out=by_sine + 2e-6).kind == "value"
    assert subject.judge(out=by_sine, x=-1.001).kind == "gradient"


def test_an_element_on_a_pole_does_not_condemn_its_neighbours(tmp_path):
    x = np.array([1.0, 1.0000000001])
    subject = Subject(tmp_path, "acosh(x)", "float64", x=x)
    by_logarithm = np.log(x + np.sqrt(x * x - 1))
    assert "roundings away" in subject.judge(out=by_logarithm).reason
    assert subject.judge(out=by_logarithm * 1.001).kind == "value"
    assert subject.judge(out=by_logarithm + np.array([1e-9, 0])).kind == "value"


def test_a_move_across_a_jump_or_onto_a_kink_excuses_nothing(tmp_path):
    assert Subject(tmp_path, "round(x)", x=[2.5, 0.3]).judge(out=[3, 0]).kind == "value"
    below = np.nextafter(np.float32(3), np.float32(0))
    assert Subject(tmp_path, "floor(x)", x=[below, 1]).judge(out=[3, 1]).kind == "value"
    assert Subject(tmp_path, "max(x)", x=[below, 3]).judge(x=[1, 0]).kind == "gradient"


def test_a_residue_of_the_cotangent_at_an_exact_zero_neither_passes_nor_fails(tmp_path):
    subject = Subject(tmp_path, "max(x)", x=[1.0, 3.0], g=2.0)
    assert "rounding of the cotangent" in subject.judge(x=[-1.2e-7, 2]).reason
    for wrong in ([1e-5, 2], [1e-25, 2], [-1.2e-7, 2.001]):
        assert subject.judge(x=wrong).kind == "gradient"
    assert Subject(tmp_path, "exp(x)", x=-30.0).judge(x=1e-7).kind == "gradient"
