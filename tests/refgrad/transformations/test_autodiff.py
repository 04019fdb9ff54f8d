"""Reverse mode, forward mode and hand-written backward functions."""

import numpy as np
import pytest

import refgrad as rg
from refgrad_helpers import assert_close, gradient, hessian, leaf, values

X = values(3)


def test_backward_accumulates_into_each_leaf():
    x, w, constant = leaf(X), leaf(2), rg.tensor(X)
    rg.backward(x * w + constant)
    rg.backward(x * x, [np.array([1.0, 0, 2])])
    assert_close(x.grad, 2 + 2 * X * [1, 0, 2])
    assert_close(w.grad, X.sum())
    assert constant.grad is None


def test_grad_leaves_the_grad_attribute_alone():
    x = leaf(X)
    rg.grad(x * x, x)
    assert x.grad is None


def test_a_second_backward_raises_unless_the_graph_is_retained():
    x = leaf(X)
    y = rg.exp(x)
    rg.backward(y, retain_graph=True)
    rg.backward(y)
    with pytest.raises(RuntimeError, match="retain_graph"):
        rg.backward(y)
    assert_close(x.grad, 2 * np.exp(X))


def test_an_input_that_the_outputs_do_not_depend_on_gets_none():
    x, unused, constant = leaf(X), leaf(X), rg.tensor(X)
    assert rg.grad(x * constant, [unused, constant]) == [None, None]


def test_gradient_of_an_intermediate_and_of_what_lies_behind_it():
    x = leaf(X)
    middle = 3 * x
    of_middle, of_x = rg.grad(middle * middle, [middle, x])
    assert_close(of_middle, 6 * X)
    assert_close(of_x, 18 * X)


def test_a_cotangent_of_none_keeps_an_infinite_derivative_out():
    x = leaf(0)
    assert_close(rg.grad([2 * x, rg.sqrt(x)], x, [1.0, None])[0], 2)


def test_no_grad_records_nothing_and_ends_with_its_block():
    x = leaf(X)
    with rg.no_grad():
        constant = x * x
    assert_close(rg.grad(constant * x, x)[0], X * X)


def test_a_gradient_has_a_history_only_with_create_graph():
    x = leaf(X)
    assert not rg.grad(x * x, x)[0].requires_grad
    assert rg.grad(x * x, x, create_graph=True)[0].requires_grad


def test_a_chain_longer_than_the_recursion_limit():
    assert_close(gradient(lambda x: sum([x] * 1500), 1), 1500)


def test_reflected_operators():
    found = gradient(lambda x: (1 - x) + 2 / x + 3**x + X * x + np.eye(3)[::-1] @ x, X)
    assert_close(found, -1 - 2 / X**2 + np.log(3) * 3**X + X + 1)


def test_a_tensor_copies_its_data():
    data = np.ones(2)
    x = rg.tensor(data)
    data[0] = 5
    assert_close(x, [1, 1])


@pytest.mark.parametrize(
    ("cotangents", "message"), [([X, X], "1 outputs, but 2"), ([X[:2]], "has shape")]
)
def test_cotangents_must_fit_the_outputs(cotangents, message):
    x = leaf(X)
    with pytest.raises(ValueError, match=message):
        rg.grad(x * x, x, cotangents)


def test_vjp_works_on_constants_and_under_no_grad():
    with rg.no_grad():
        (y,), (found,) = rg.vjp(rg.sin, [rg.tensor(X)], [2 * X])
    assert_close(y, np.sin(X))
    assert_close(found, 2 * X * np.cos(X))


def test_jvp_with_several_inputs_and_outputs():
    def function(x, y, unused):
        return x * y, rg.sum(y), x > 0, rg.tensor(1.0)

    u, v = values(3, seed=1), values(3, seed=2)
    _, found = rg.jvp(function, [rg.tensor(X), rg.tensor(2 * X), rg.tensor(X)], [u, v, u])
    for one, expected in zip(found, [2 * X * u + X * v, v.sum(), np.zeros(3), 0], strict=True):
        assert_close(one, expected)


def test_jvp_moves_a_tensor_passed_twice_once_per_tangent():
    x = leaf(X)
    _, (found,) = rg.jvp(lambda a, b: a * b * x, [x, x], [np.ones(3), np.zeros(3)])
    assert_close(found, X * X)


def slope(function):
    return lambda x: rg.jvp(function, [x], [np.ones(x.shape)])[1][0]


def test_jvp_nests_three_deep():
    assert_close(slope(slope(slope(rg.sin)))(rg.tensor(X)), -np.cos(X))


def test_nested_jvps_keep_their_perturbations_apart():
    assert_close(slope(lambda x: x * slope(lambda y: x + y)(x))(rg.tensor(1.0)), 1)


def test_jvp_and_grad_nest_either_way():
    assert_close(gradient(slope(rg.sin), X), -np.sin(X))
    forward_over_reverse = slope(lambda x: rg.grad(rg.sin(x), x, create_graph=True)[0])
    assert_close(forward_over_reverse(rg.tensor(X)), -np.sin(X))


@pytest.mark.parametrize(
    ("tangents", "message"), [([X, X], "1 inputs, but 2"), ([X[:2]], "has shape")]
)
def test_tangents_must_fit_the_inputs(tangents, message):
    with pytest.raises(ValueError, match=f"^jvp: .*{message}"):
        rg.jvp(rg.sin, [rg.tensor(X)], tangents)


def test_custom_vjp_replaces_the_true_gradient():
    rounded = rg.custom_vjp(rg.floor, lambda inputs, outputs, cotangents: [3 * cotangents[0]])
    assert_close(rounded(leaf(X))[0], np.floor(X))
    assert_close(gradient(rounded, X), [3, 3, 3])


def test_custom_vjp_is_differentiated_through_its_inputs_and_outputs():
    # The derivative of exp(x * x) is 2 * x * out.
    function = rg.custom_vjp(
        lambda x: rg.exp(x * x), lambda xs, ys, gs: [2 * xs[0] * ys[0] * gs[0]]
    )
    assert_close(hessian(function, X), np.diag((2 + 4 * X * X) * np.exp(X * X)))
    assert_close(slope(function)(rg.tensor(X)), 2 * X * np.exp(X * X))


def test_custom_vjp_gets_zeros_for_an_unused_output_and_may_return_none():
    function = rg.custom_vjp(
        lambda x, y: (x + y, x - y, x > y), lambda xs, ys, gs: [gs[0] + 5 * gs[1], None]
    )
    x, y = leaf(X), leaf(X)
    used, _, flags = function(x, y)
    of_x, of_y = rg.grad(used, [x, y])
    assert_close(of_x, [1, 1, 1])
    assert of_y is None
    assert not flags.requires_grad


@pytest.mark.parametrize(
    ("backward", "message"),
    [(lambda xs, ys, gs: [], "1 inputs, but 0"), (lambda xs, ys, gs: gs, "has shape")],
)
def test_custom_gradients_must_fit_the_inputs(backward, message):
    with pytest.raises(ValueError, match=f"^custom function: .*{message}"):
        gradient(rg.custom_vjp(rg.sum, backward), X)
