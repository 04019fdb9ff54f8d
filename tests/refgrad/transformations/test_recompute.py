"""Tests specific to recomputation."""

import numpy as np
import pytest

import refgrad as rg
from refgrad_helpers import (
    Counted,
    assert_all_close,
    assert_close,
    derivatives,
    gradient,
    leaf,
    saved_arrays,
    values,
)

X = values(30)


def block(x):
    return rg.sin(rg.sin(rg.sin(rg.sin(x))))


def test_the_region_is_entered_again_in_backward_and_only_once():
    function, x = Counted(block), leaf(X)
    y = rg.recompute(function)(x)
    assert function.calls == 1
    assert_close(rg.grad(y, x, retain_graph=True)[0], gradient(block, X))
    rg.grad(y, x)
    assert function.calls == 2


@pytest.mark.parametrize(
    ("layer", "after_forward", "peak"), [(block, 16, 16), (rg.recompute(block), 4, 7)]
)
def test_recompute_frees_the_intermediates_of_four_blocks(layer, after_forward, peak):
    x = leaf(X)
    with saved_arrays() as saved:
        y = layer(layer(layer(layer(x))))
        assert saved.alive == after_forward
        rg.grad(y, x)
    assert saved.peak == peak
    assert saved.alive == 1  # Only x, which this test holds.


def test_the_rerun_sees_the_same_draws_and_leaves_the_stream_alone():
    def run(transform):
        rg.seed(3)
        x = leaf(X)
        y = rg.dropout(transform(lambda x: rg.dropout(x) * rg.dropout(x))(rg.dropout(x)))
        return [t.numpy() for t in (y, *rg.grad(y, x), rg.dropout(x))]

    assert_all_close(run(rg.recompute), run(lambda function: function))


def test_nested_regions():
    inner = Counted(block)
    outer = Counted(lambda x: rg.exp(rg.recompute(inner)(rg.cos(x))))
    x = leaf(X)
    with saved_arrays() as saved:
        y = rg.recompute(outer)(x)
    assert saved.alive == 2  # Only x and y, which this test holds.
    assert_close(rg.grad(y, x)[0], gradient(lambda x: rg.exp(block(rg.cos(x))), X))
    assert (outer.calls, inner.calls) == (2, 3)


def test_a_closed_over_tensor_gets_its_gradient_when_no_argument_needs_one():
    w = leaf(X)
    rg.backward(rg.recompute(lambda x: rg.sin(x * w))(rg.tensor(2.0)))
    assert_close(w.grad, 2 * np.cos(2 * X))


def test_second_order():
    assert_all_close(derivatives(rg.recompute(block), [leaf(X)]), derivatives(block, [leaf(X)]))


def test_a_region_that_takes_a_gradient_itself():
    def penalty(x):
        return rg.square(rg.grad(rg.sin(x), x, create_graph=True)[0])

    assert_close(gradient(rg.recompute(penalty), X), -np.sin(2 * X))


def test_a_region_with_a_no_grad_block():
    def function(x):
        with rg.no_grad():
            scale = rg.exp(x)
        return x * scale

    assert_close(gradient(rg.recompute(function), X), np.exp(X))


def test_nothing_is_saved_under_no_grad():
    with saved_arrays() as saved, rg.no_grad():
        rg.recompute(block)(leaf(X))
    assert saved.peak == 0


def test_a_rerun_that_takes_another_path_is_refused():
    function = Counted(lambda x: block(x) if function.calls == 1 else rg.sin(x))
    with pytest.raises(RuntimeError, match="another path"):
        gradient(rg.recompute(function), X)
