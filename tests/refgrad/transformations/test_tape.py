"""Hooks, changes in place, autocast, and local tensors."""

import numpy as np
import pytest

import refgrad as rg
from refgrad_helpers import assert_close, leaf, values


def test_hooks_run_once_in_order_on_the_sum():
    x, seen = leaf([1.0, 2.0]), []
    y = x * 3
    y.register_hook(lambda g: g * 2)
    remove = y.register_hook(lambda g: g * 100)
    y.register_hook(lambda g: g + 1)
    y.register_hook(seen.append)
    remove()
    rg.backward(y + y * y)
    assert_close(*seen, [15, 27])
    assert_close(x.grad, [45, 81])


def test_a_change_in_place_leaves_what_was_saved():
    x = leaf([0.0, 1.0])
    y = rg.exp(x)
    y.assign(y * 2)
    assert_close(rg.grad(y, x)[0], [2, 2 * np.e])
    with pytest.raises(ValueError, match="only under no_grad"):
        x.assign(x * 2)


def test_descent_moves_a_weight_that_a_compiled_function_closes_over():
    w = leaf([3.0])
    loss = rg.static(lambda x: rg.sum(x * w * w))
    for expected in (1.5, 0.75):
        rg.backward(loss(rg.tensor([1.0])))
        rg.descend([w], 0.25)
        assert_close(w, [expected])


@pytest.mark.parametrize("wrap", [lambda f: f, rg.static, rg.recompute])
def test_autocast_lasts_into_backward_and_spares_float64(wrap):
    x, w = leaf(values(2, 3), np.float32), leaf(values(3, 3), np.float32)
    function = wrap(lambda x, w: rg.sin(x @ w))
    assert function(x, w).dtype == np.float32
    with rg.autocast(np.float16):
        y = function(x, w)
        assert function(leaf(values(2, 3)), leaf(values(3, 3))).dtype == np.float64
    half = rg.astype(x, dtype="float16") @ rg.astype(w, dtype="float16")
    (gradient,) = rg.grad(y, x)
    assert (y.dtype, gradient.dtype) == (np.float16, np.float32)
    assert np.array_equal(gradient.numpy(), rg.grad(rg.sin(half), x)[0].numpy())


def test_each_rank_works_on_its_own_uneven_piece():
    mesh, whole = rg.Mesh(2), values(3, 2)
    x = rg.distribute(leaf(whole), mesh, [rg.Shard(0)])
    local = rg.to_local(x, mesh, [rg.Shard(0)])
    y = rg.from_local(rg.relu(local) * local, mesh, [rg.Shard(0)])
    (gradient,) = rg.grad(y, x)
    assert [piece.shape for piece in rg.local_arrays(local)] == [(2, 2), (1, 2)]
    assert (rg.placements(local), rg.placements(gradient)) == ((), (rg.Shard(0),))
    assert not mesh.collectives
    assert_close(gradient, 2 * np.maximum(whole, 0))
    with pytest.raises(ValueError, match="elementwise"):
        rg.sum(local)


def test_each_term_of_a_partial_sum_gets_the_whole_gradient():
    mesh = rg.Mesh(2)
    x = rg.from_terms([[1.0], [2.0]], mesh, requires_grad=True)
    local = rg.to_local(x, mesh, [rg.Partial()])
    y = rg.from_local(local * 3, mesh, [rg.Partial()])
    assert np.array_equal(rg.local_arrays(local), [[1], [2]])
    assert_close(y, [9])
    assert np.array_equal(rg.local_arrays(rg.grad(y, x)[0]), [[3], [3]])
