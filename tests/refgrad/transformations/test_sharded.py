"""Tests specific to sharded execution."""

import numpy as np
import pytest

import refgrad as rg
from refgrad import Partial, Replicate, Shard
from refgrad_helpers import assert_close, gradient, leaf, values

X, W = values(5, 4), values(4, 3)


def test_ranks_hold_uneven_and_empty_slices():
    for axis, pieces in enumerate([[X[:2], X[2:4], X[4:]], [X[:, :2], X[:, 2:], X[:, :0]]]):
        held = rg.local_arrays(rg.distribute(leaf(X), rg.Mesh(3), [Shard(axis)]))
        for one, expected in zip(held, pieces, strict=True):
            assert_close(one, expected)


def test_a_grid_of_ranks_holds_blocks():
    x = rg.distribute(rg.tensor([[1, 2], [3, 4]]), rg.Mesh(2, 2), [Shard(1), Shard(0)])
    assert [piece.item() for piece in rg.local_arrays(x)] == [1, 3, 2, 4]


def test_work_along_the_other_axis_needs_no_collective():
    mesh = rg.Mesh(2)
    x = rg.distribute(leaf(X), mesh, [Shard(0)])
    y = rg.softmax(rg.layer_norm(rg.relu(x) @ W), axis=1)
    (found,) = rg.grad(y * y, x)
    assert not mesh.collectives
    assert rg.placements(y) == rg.placements(found) == (Shard(0),)
    assert [piece.shape for piece in rg.local_arrays(y)] == [(3, 3), (2, 3)]


def test_a_sum_stays_partial_until_something_nonlinear_reads_it():
    mesh = rg.Mesh(2)
    total = 3 * rg.sum(rg.distribute(leaf(X), mesh, [Shard(0)]))
    assert rg.placements(total) == (Partial(),)
    assert_close(rg.local_arrays(total), [3 * X[:3].sum(), 3 * X[3:].sum()])
    assert not mesh.collectives
    assert_close(rg.local_arrays(rg.sin(total)), [np.sin(3 * X.sum())] * 2)
    assert mesh.collectives == {"all_reduce": 1}


def test_a_scan_along_the_split_axis_gathers_once():
    mesh = rg.Mesh(2)
    y = rg.cumsum(rg.distribute(leaf(X), mesh, [Shard(0)]), axis=0)
    assert mesh.collectives == {"all_gather": 1}
    assert_close(rg.local_arrays(y), [X.cumsum(0)] * 2)


def test_data_parallel_replicas_agree_after_one_all_reduce():
    mesh = rg.Mesh(3)
    x = rg.distribute(rg.tensor(X), mesh, [Shard(0)])
    w = rg.distribute(leaf(W), mesh, [Replicate()])
    rg.backward(rg.mean(rg.tanh(x @ w)))
    assert mesh.collectives == {"all_reduce": 1}
    assert_close(rg.local_arrays(w.grad), [gradient(lambda w: rg.mean(rg.tanh(X @ w)), W)] * 3)


def test_a_column_then_row_parallel_network_needs_no_gather():
    mesh = rg.Mesh(2)
    up = rg.distribute(leaf(W), mesh, [Shard(1)])
    down = rg.distribute(leaf(W.T), mesh, [Shard(0)])
    y = rg.gelu(X @ up) @ down
    gradients = rg.grad(y, [up, down])
    assert not mesh.collectives
    assert [rg.placements(t) for t in (y, *gradients)] == [(Partial(),), (Shard(1),), (Shard(0),)]
    assert_close(gradients[0], gradient(lambda up: rg.gelu(X @ up) @ W.T, W))


def test_every_term_of_a_partial_input_gets_the_whole_gradient():
    x = rg.from_terms([[1.0, 2.0], [10.0, 20.0]], rg.Mesh(2), requires_grad=True)
    assert_close(rg.on_each_rank(x + 1), [[12, 23]] * 2)
    assert_close(rg.local_arrays(rg.grad(x * x, x)[0]), [[22, 44]] * 2)


def test_dropout_draws_the_same_mask_however_it_is_split():
    rg.seed(1)
    expected = rg.dropout(X).numpy()
    for placement in (Shard(0), Shard(1), Replicate(), Partial()):
        rg.seed(1)
        y = rg.dropout(rg.distribute(leaf(X), rg.Mesh(2), [placement]))
        assert_close(rg.on_each_rank(y), [expected] * 2)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: rg.Mesh(2, 0), "at least one rank"),
        (lambda: rg.distribute(leaf(X), rg.Mesh(2, 2), [Shard(0)]), "one placement per axis"),
        (lambda: rg.distribute(leaf(X), rg.Mesh(2), [Shard(2)]), "cannot split"),
        (lambda: rg.distribute(leaf(X), rg.Mesh(2, 2), [Shard(0)] * 2), "cannot split"),
        (lambda: rg.distribute(leaf(X), rg.Mesh(2), [0]), "Shard, Replicate or Partial"),
        (lambda: rg.from_terms([X], rg.Mesh(2)), "2 terms"),
        (lambda: rg.from_terms([X, W], rg.Mesh(2)), "one shape"),
        (lambda: rg.from_terms([X], rg.Mesh(1)) + rg.from_terms([X], rg.Mesh(1)), "same mesh"),
    ],
)
def test_bad_placements_are_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()
