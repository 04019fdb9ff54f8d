"""Tests specific to static execution."""

import numpy as np
import pytest

import refgrad as rg
from refgrad_helpers import Counted, assert_close, gradient, hessian, leaf, saved_arrays, values

X = values(3)


def names(graph):
    return [step.primitive.name for step in graph.instructions]


def test_new_inputs_give_new_results_without_calling_the_function():
    function = Counted(lambda x: rg.sin(x) * x)
    compiled = rg.static(function)
    for data in (X, 2 * X, -X):
        assert_close(compiled(leaf(data)), np.sin(data) * data)
        assert_close(gradient(compiled, data), np.cos(data) * data + np.sin(data))
    assert function.calls == 1


def test_dead_code_is_dropped_from_both_graphs():
    def function(x):
        rg.erf(x)
        return rg.sin(x)

    compiled = rg.static(function)
    compiled(leaf(X))
    (program,) = compiled.compiled.values()
    assert names(program.forward) == ["sin"]
    assert names(program.backward) == ["cos", "multiply"]


def test_each_new_signature_is_traced_once():
    function = Counted(lambda x, power=2: x**power)
    compiled = rg.static(function)
    for _ in range(2):
        assert_close(compiled(leaf(X)), X**2)
        assert_close(compiled(leaf(X), power=3), X**3)
        assert_close(compiled(leaf(X[:2])), X[:2] ** 2)
        assert compiled(leaf(X, np.float32)).dtype == np.float32
        assert not compiled(rg.tensor(X)).requires_grad
    assert function.calls == 5


def test_closed_over_parameters_get_gradients_and_can_be_updated():
    w = leaf(X)
    function = Counted(lambda x: x * w * w)
    compiled = rg.static(function)
    for data in (X, X + 1):
        w.value = data
        assert_close(rg.grad(compiled(rg.tensor(3.0)), w)[0], 6 * data)
    assert function.calls == 1


def test_a_closed_over_parameter_that_is_also_an_argument():
    w = leaf(X)
    (first,) = rg.grad(rg.static(lambda x: x * x * w)(w), w, create_graph=True)
    assert_close(first, 3 * X * X)
    assert_close(rg.grad(first, w)[0], 6 * X)


def test_the_gradient_flows_on_through_a_closed_over_intermediate():
    w = leaf(X)
    doubled = 2 * w
    assert_close(rg.grad(rg.static(lambda x: x * doubled)(rg.tensor(3.0)), w)[0], [6, 6, 6])


def test_outputs_that_are_inputs_constants_flags_or_repeats():
    x = leaf(X)
    same, constant, flags, y, again = rg.static(lambda x: (x, rg.tensor(1.0), x > 0, *[x * x] * 2))(
        x
    )
    assert not constant.requires_grad
    assert not flags.requires_grad
    assert_close(rg.grad([same, y, again], x)[0], 1 + 4 * X)


@pytest.mark.parametrize("create_graph", [False, True])
def test_an_unused_output_keeps_infinite_derivatives_out(create_graph):
    x = leaf(0)
    inside = rg.static(lambda x: (2 * x, rg.sqrt(x)))(x)[0]
    before = rg.static(lambda x, root: (2 * x, 3 * root))(x, rg.sqrt(x))[0]
    for y in (inside, before):
        assert_close(rg.grad(y, x, create_graph=create_graph)[0], 2)


def test_higher_derivatives_are_compiled_once_too():
    function = Counted(rg.sin)
    compiled = rg.static(function)
    assert_close(hessian(compiled, X), np.diag(-np.sin(X)))
    calls = function.calls
    assert_close(hessian(compiled, 2 * X), np.diag(-np.sin(2 * X)))
    assert function.calls == calls


def test_third_derivative():
    x = leaf(X)
    y = rg.static(rg.sin)(x)
    for _ in range(3):
        (y,) = rg.grad(y, x, create_graph=True)
    assert_close(y, -np.cos(X))


def test_the_draws_are_those_of_eager_on_every_call():
    def function(x):
        rg.dropout(x)
        return rg.dropout(x) + 3 * rg.dropout(x)

    def run(function):
        rg.seed(4)
        x = leaf(values(30))
        return [y.numpy() for y in (function(x), rg.dropout(x), function(x))]

    np.testing.assert_array_equal(run(rg.static(function)), run(function))


def test_a_function_that_returns_its_loss_and_its_gradient():
    def step(x):
        loss = rg.sum(rg.exp(x))
        return loss, rg.grad(loss, x)[0]

    loss, found = rg.static(step)(leaf(X))
    assert_close(loss, np.exp(X).sum())
    assert_close(found, np.exp(X))


def test_vjp_of_a_closed_over_parameter_sees_its_updates():
    w = leaf(X)
    compiled = rg.static(lambda g: rg.vjp(rg.sin, [w], [g])[1][0])
    for data in (X, X + 1):
        w.value = data
        assert_close(compiled(rg.tensor(np.ones(3))), np.cos(data))


def test_an_inner_static_function_joins_the_outer_trace():
    inner = rg.static(rg.sin)
    outer = rg.static(lambda x: inner(x) * 2)
    assert_close(gradient(outer, X), 2 * np.cos(X))
    assert not inner.compiled


def test_a_second_backward_raises():
    x = leaf(X)
    y = rg.static(rg.exp)(x)
    rg.backward(y)
    with pytest.raises(RuntimeError, match="retain_graph"):
        rg.backward(y)


def test_the_call_that_traces_saves_no_more_than_later_calls():
    compiled, x, peaks = rg.static(lambda x: rg.sin(rg.sin(x))), leaf(X), []
    for _ in range(2):
        with saved_arrays() as saved:
            compiled(x)
        peaks.append(saved.peak)
    assert peaks == [2] * 2


def test_branching_on_a_value_is_refused_and_leaves_eager_working():
    with pytest.raises(TypeError, match="use `where`"):
        rg.static(lambda x: x if x > 0 else -x)(leaf(1))
    assert_close(gradient(rg.exp, 0), 1)
