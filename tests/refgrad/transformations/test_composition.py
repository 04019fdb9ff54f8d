"""pullback, jacobians, vmap, control flow and custom_jvp, against closed forms."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import refgrad as rg

X = np.array([[0.3, -1.2, 0.7], [2.0, 0.5, -0.4]])
W = np.array([1.5, -0.5, 2.0])


def gradient(function):
    """The derivative of an elementwise function, as a function."""
    return lambda x: rg.pullback(function, [x], [np.ones(x.shape)])[1][0]


def tangent(function):
    return lambda x: rg.jvp(function, [x], [np.ones(x.shape)])[1][0]


@pytest.mark.parametrize("outer", [gradient, tangent])
@pytest.mark.parametrize("middle", [gradient, tangent])
@pytest.mark.parametrize("inner", [gradient, tangent])
def test_the_third_derivative_in_any_order(outer, middle, inner):
    assert_allclose(outer(middle(inner(rg.sin)))(rg.tensor(X)).numpy(), -np.cos(X))


def test_an_inner_derivative_does_not_move_what_it_closes_over():
    def outer(x):
        return x * rg.pullback(lambda y: x + y, [x], [1.0])[1][0]

    assert gradient(outer)(rg.tensor(3.0)).numpy() == 1


@pytest.mark.parametrize("forward", [False, True])
def test_a_jacobian_has_the_outputs_axes_first(forward):
    _, (by_x, by_w) = rg.jacobians(rg.matmul, [rg.tensor(X), rg.tensor(W)], forward=forward)
    assert_allclose(by_x.numpy(), np.eye(2)[:, :, None] * W)
    assert_allclose(by_w.numpy(), X)


def test_per_sample_gradients_along_any_axis():
    def one(x, w):
        return rg.pullback(lambda w: rg.sum(rg.sin(x * w)), [w], [1.0])[1]

    (found,) = rg.vmap(one, [rg.tensor(X.T), rg.tensor(W)], [1, None], result_axis=-1)
    assert_allclose(found.numpy(), (X * np.cos(X * W)).T)


def test_vmap_refuses_batches_of_two_sizes():
    with pytest.raises(ValueError, match="one size"):
        rg.vmap(rg.add, [rg.tensor(X), rg.tensor(X)], [0, 1])


@pytest.mark.parametrize("wrap", [lambda function: function, rg.static])
def test_a_branch_that_is_not_taken_adds_no_nan(wrap):
    function = wrap(lambda x, p: rg.cond(p, rg.sqrt, lambda x: x * 3, [x]))
    _, (found,) = rg.vjp(lambda x: function(x, rg.tensor(False)), [rg.tensor(0.0)], [1.0])
    assert found.numpy() == 3


@pytest.mark.parametrize("wrap", [lambda function: function, rg.static])
@pytest.mark.parametrize("count", [0, 1, 3])
def test_a_while_loop_takes_as_many_steps_as_its_count_says(wrap, count):
    function = wrap(lambda x, n: rg.while_loop(lambda x: x * x, n, [x], 3))
    _, (found,) = rg.vjp(lambda x: function(x, rg.tensor(count)), [rg.tensor(1.5)], [1.0])
    assert_allclose(found.numpy(), 2**count * 1.5 ** (2**count - 1))


def test_a_reverse_scan_stacks_its_results_in_the_order_of_the_slices():
    last, sums = rg.scan(lambda h, x: (h + x, h + x), [rg.tensor(0.0)], [rg.tensor(W)], 3, True)
    assert last.numpy() == W.sum()
    assert_allclose(sums.numpy(), np.cumsum(W[::-1])[::-1])


@pytest.mark.parametrize("derivative", [gradient, tangent])
def test_a_custom_jvp_decides_both_modes_and_has_a_derivative(derivative):
    function = rg.custom_jvp(lambda x: (x * 2, [x]), lambda saved, t: t[0] * saved[0] * saved[0])
    assert_allclose(derivative(function)(rg.tensor(W)).numpy(), W**2)
    assert_allclose(gradient(derivative(function))(rg.tensor(W)).numpy(), 2 * W)
