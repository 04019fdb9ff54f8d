"""Order statistics, scans and indexing at the points where frameworks go wrong."""

import mpmath
import numpy as np
import pytest

import refgrad as rg
from op_cases.common import torch
from refgrad_helpers import assert_close, gradient, hessian, values


@pytest.mark.parametrize(
    ("x", "q", "slope"), [([1, 2, 3], 0.5, 2), ([1, 2, 5], 0.5, 4), ([1, 5], 0.5, 4)]
)
def test_a_quantile_on_an_element_has_the_mean_of_the_two_slopes(x, q, slope):
    assert_close(gradient(lambda q: rg.quantile(np.array(x, float), q), q), slope)


def test_the_nearest_quantile_rounds_a_half_to_the_even_rank():
    x, q = np.arange(5.0), np.array([0, 1, 3, 5, 7, 8]) / 8
    assert_close(rg.quantile(x, q, interpolation="nearest"), np.quantile(x, q, method="nearest"))


def test_logcumsumexp_keeps_a_prefix_far_below_the_maximum():
    x = [-1000, -999, 1000]
    with mpmath.workdps(30):
        right = [float(mpmath.log(sum(map(mpmath.exp, x[: n + 1])))) for n in range(3)]
        share = float(1 / (1 + mpmath.e))
    assert_close(rg.logcumsumexp(np.array(x, float)), right)
    assert_close(gradient(rg.logcumsumexp, x), [1 + share, 1 - share, 1])


def test_logcumsumexp_is_smooth_at_a_tie():
    assert_close(hessian(rg.logcumsumexp, [3, 3]), [[0.25, -0.25], [-0.25, 0.25]])


def test_a_scattered_product_is_right_to_second_order_at_zeros():
    def product(source):
        return rg.scatter_reduce(np.array([5.0]), np.zeros(3, int), source, reduce="prod")

    assert_close(gradient(product, [0, 2, 3]), [30, 0, 0])
    assert_close(hessian(product, [0, 0, 3]), [[0, 15, 0], [15, 0, 0], [0, 0, 0]])


def test_an_element_that_is_left_out_does_not_tie_with_the_maximum():
    def largest(source):
        return rg.scatter_reduce(
            np.array([2.0]), np.array([0]), source, reduce="max", include_self=False
        )

    assert_close(gradient(largest, [2]), [1])


def test_nan_gets_no_gradient_even_where_all_is_nan():
    x = [[1, np.nan, 2], [np.nan] * 3]
    assert_close(gradient(lambda x: rg.nanmean(x, axis=1), x), [[0.5, 0, 0.5], [0, 0, 0]])


@pytest.mark.framework
@pytest.mark.parametrize("options", [{"padding_idx": -3}, {"scale_grad_by_freq": True}])
def test_options_of_embedding_that_change_only_the_gradient(options):
    indices, table, g = np.array([1, 3, 1, 0, 3, 3]), values(4, 2), values(6, 2)
    theirs = torch.tensor(table, requires_grad=True)
    torch.nn.functional.embedding(torch.tensor(indices), theirs, **options).backward(
        torch.tensor(g)
    )
    assert_close(gradient(lambda w: rg.embedding(indices, w, **options) * g, table), theirs.grad)


def test_masked_select_works_out_its_size_unless_it_is_traced():
    x, mask = rg.tensor([1.0, 2.0, 3.0]), rg.tensor([True, False, True])
    assert_close(rg.masked_select(x, mask), [1, 3])
    with pytest.raises(ValueError, match="pass `size`"):
        rg.static(rg.masked_select)(x, mask)


X, TWICE = np.ones(3), np.array([2, -1])


@pytest.mark.parametrize(
    ("result", "undefined"),
    [
        (lambda: rg.put_along_axis(X, TWICE, 5.0), [0, 0, 1]),
        (lambda: rg.index_put(X, TWICE[None], 5.0), [0, 0, 1]),
        (lambda: rg.setitem(X, 5.0, key=[2, -1]), [0, 0, 1]),
        (lambda: rg.masked_select(X, X > 0, size=2), [1, 1]),
        (lambda: rg.quantile(X, np.array([-0.1, 1, 1.1])), [1, 0, 1]),
        (lambda: rg.embedding_bag(TWICE % 3, X[:, None], np.array([1])), [1]),
        (lambda: rg.embedding_bag(TWICE % 3, X[:, None], np.array([0, 3])), [1, 1]),
    ],
)
def test_what_is_undefined_is_nan(result, undefined):
    assert np.isnan(result().numpy()).ravel().tolist() == undefined


@pytest.mark.parametrize(
    ("name", "message", "inputs", "options"),
    [
        ("index_add", "out of bounds", (X, TWICE, X[:2]), {}),
        ("scatter_reduce", "out of bounds", (X, TWICE, X[:2]), {}),
        ("embedding", "out of bounds", (TWICE, X[:, None]), {}),
        # Unchecked, the column 2 would run over into the next row.
        ("index_put", "out of bounds", (np.ones((2, 2)), np.array([0, 2]), 1.0), {}),
        ("dynamic_slice", "does not fit", (X, TWICE[:1]), {"slice_sizes": (4,)}),
        ("pad", "does not fit", (X,), {"pad": (3, 0), "mode": "reflect"}),
        ("pad", "does not fit", (X,), {"pad": (-2, -2)}),
        ("squeeze", "size 1", (X,), {"axis": 0}),
        ("diagonal", "twice", (np.ones((2, 2)),), {"axis1": 1}),
        ("kthvalue", "between 1 and 3", (X,), {"k": 0}),
        ("median", "empty axis", (X[:0],), {}),
    ],
)
def test_bad_input(name, message, inputs, options):
    with pytest.raises(ValueError, match=f"^{name}: .*{message}"):
        rg.OPS[name](*inputs, **options)
