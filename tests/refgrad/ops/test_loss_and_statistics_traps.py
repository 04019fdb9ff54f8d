"""Special points of the losses and statistics: ties, clamps, impossible alignments and NaN."""

import itertools

import mpmath
import numpy as np
import pytest

import refgrad as rg
from refgrad_helpers import assert_close, gradient, hessian, leaf, values

LOGITS, X = values(4, 1, 3), np.ones((2, 3))


def ctc(x, labels, frames, **options):
    lengths = np.array([frames]), np.array([len(labels)])
    return rg.ctc_loss(x, np.array([labels], int), *lengths, reduction="sum", **options)


def ctc_by_listing_paths(logits, labels):
    total = 0
    for path in itertools.product(range(len(logits[0])), repeat=len(logits)):
        if [symbol for symbol, _ in itertools.groupby(path) if symbol] == labels:
            total += mpmath.exp(sum(row[symbol] for row, symbol in zip(logits, path, strict=True)))
    return sum(mpmath.log(sum(map(mpmath.exp, row))) for row in logits) - mpmath.log(total)


@pytest.mark.parametrize("labels", [[], [2], [1, 1], [1, 2], [1, 1, 2]])
def test_unreachable_states_leave_three_derivatives_of_ctc_right(labels):
    direction, t = values(4, 1, 3, seed=1), leaf(0.0)
    result = ctc(t * direction + LOGITS, labels, 4)

    def exact(step):
        return ctc_by_listing_paths((direction * step + LOGITS)[:, 0], labels)

    for order in range(4):
        with mpmath.workdps(40):
            assert_close(result, float(mpmath.diff(exact, 0, order)), rtol=1e-10)
        (result,) = rg.grad(result, [t], create_graph=True)


def test_a_repeated_label_needs_a_frame_for_the_blank():
    assert ctc(LOGITS, [1, 1], 2).numpy() == np.inf
    assert ctc(LOGITS, [1, 1], 2, zero_infinity=True).numpy() == 0
    assert not gradient(lambda x: ctc(x, [1, 1], 2, zero_infinity=True), LOGITS).any()
    assert not hessian(lambda x: ctc(x, [1, 1], 2, zero_infinity=True), LOGITS).any()


def test_ctc_is_finite_where_a_probability_underflows():
    x = np.array([[[0.0, -2000.0]]])
    assert_close(ctc(x, [1], 1), 2000)
    assert_close(gradient(lambda x: ctc(x, [1], 1), x), [[[1, -1]]])


def test_norm_by_times_divides_only_the_gradient():
    assert_close(ctc(LOGITS, [1], 3, norm_by_times=True), ctc(LOGITS, [1], 3).numpy())
    plain = gradient(lambda x: ctc(x, [1], 3), LOGITS)
    assert_close(gradient(lambda x: ctc(x, [1], 3, norm_by_times=True), LOGITS), plain / 3)


def test_a_clamped_variance_is_a_tie_between_a_stopped_gradient_and_a_passed_one():
    def loss(var):
        return rg.gaussian_nll_loss(np.array([2.0]), np.array([0.0]), var, eps=1.0)

    assert_close(loss(np.array([0.25])), 2)
    assert_close(gradient(loss, [0.25]), [(0 + -1.5) / 2])


def test_a_poisson_target_of_zero_has_no_stirling_term():
    def loss(target):
        return rg.poisson_nll_loss(np.array([0.5, 0.5]), target, full=True, reduction="none")

    assert_close(loss(np.array([0.0, 1.0])), np.exp(0.5) - np.array([0, 0.5]))
    assert_close(gradient(loss, [0.0, 1.0]), [-0.5, -0.5])


def test_a_soft_margin_does_not_overflow():
    assert_close(rg.soft_margin_loss(np.array([1000.0]), np.array([-1.0])), 1000)


def test_the_target_class_adds_no_term_to_a_multi_margin():
    x, target = np.array([[1e20, 0.0]]), np.array([0])
    assert rg.multi_margin_loss(x, target).numpy() == 0
    assert rg.multi_margin_loss(x, target, margin=-1.0, p=2).numpy() == 0


def test_the_cosine_of_short_vectors_has_no_epsilon():
    x = np.array([[3e-9, 4e-9]])
    assert_close(rg.cosine_embedding_loss(x, x, np.array([-1])), 1)


def test_the_mode_is_the_smallest_of_the_most_frequent_values_and_they_share_its_gradient():
    x = [5.0, 2.0, 1.0, 5.0, 2.0, 7.0]
    assert_close(rg.mode(np.array(x)), 2)
    assert_close(gradient(rg.mode, x), [0, 0.5, 0, 0, 0.5, 0])


@pytest.mark.parametrize("q", [0.0, 0.5, 1.0])
def test_nan_changes_neither_a_quantile_nor_its_derivatives(q):
    full, gappy = leaf([3.0, 1.0, 8.0]), leaf([np.nan, 3.0, 1.0, np.nan, 8.0])
    level = leaf(q)
    right, found = rg.quantile(full, level), rg.nanquantile(gappy, level)
    assert_close(found, right.numpy())
    slopes, by_level = rg.grad(right, [full, level])
    own, own_by_level = rg.grad(found, [gappy, level])
    assert_close(own, np.insert(slopes.numpy(), [0, 2], 0))
    assert_close(own_by_level, by_level.numpy())


@pytest.mark.parametrize(
    "call",
    [
        lambda: ctc(LOGITS, [0], 4),
        lambda: rg.ctc_loss(LOGITS, np.array([1, 2]), np.array([4]), np.array([1])),
        lambda: rg.hinge_embedding_loss(1.0, np.array(0)),
        lambda: rg.cosine_embedding_loss(np.zeros(2), np.ones(2), np.array(1)),
        lambda: rg.gaussian_nll_loss(1.0, 1.0, -1.0),
        lambda: rg.cov(values(3), None, np.array([0, 0.3, 0])),
        lambda: rg.cov(values(3), np.array([2, -1, 2])),
        lambda: rg.corrcoef(X),
        lambda: rg.nanmedian(np.full(2, np.nan)),
        lambda: rg.nanquantile(np.full(2, np.nan), 0.5),
    ],
)
def test_an_undefined_result_is_nan(call):
    assert np.isnan(call().numpy()).all()


@pytest.mark.parametrize(
    ("name", "message", "inputs", "options"),
    [
        ("ctc_loss", "out of bounds", (LOGITS, [[1]], [5], [1]), {}),
        ("ctc_loss", "out of bounds", (LOGITS, [[3]], [4], [1]), {}),
        ("ctc_loss", "blank", (LOGITS, [[1]], [4], [1]), {"blank": 3}),
        ("ctc_loss", "lengths must", (LOGITS, [[1]], [4, 4], [1]), {}),
        ("linear_cross_entropy", "do not fit", (X, X.T, [0, 1]), {}),
        ("linear_cross_entropy", "linear_bias", (X, X, [0, 1], X), {}),
        ("pdist", "matrix", (LOGITS,), {}),
        ("triplet_margin_loss", "margin", (X, X, X), {"margin": 0.0}),
        ("cosine_embedding_loss", "target", (X, X, [1]), {}),
        ("multi_margin_loss", "p must", (X, [0, 1]), {"p": 3}),
        ("multi_margin_loss", "out of bounds", (X, [0, -1]), {}),
        ("multilabel_margin_loss", "out of bounds", (X[0], [0, -2, 1]), {}),
        ("cov", "too few", (X,), {"correction": 3}),
        ("cov", "integers", (X, X[0]), {}),
        ("trapezoid", "no point", (X, [0.0, 1.0]), {}),
        ("gradient", "3 samples", (X,), {"edge_order": 2}),
        ("gradient", "one axis", (X, X[0]), {}),
        ("mode", "empty axis", (X[:, :0],), {}),
    ],
)
def test_bad_input_names_the_op_and_the_cause(name, message, inputs, options):
    with pytest.raises(ValueError, match=f"^{name}: .*{message}"):
        rg.OPS[name](*map(np.array, inputs), **options)
