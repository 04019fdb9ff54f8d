"""The transformations, composed in every order."""

import numpy as np
import pytest

import refgrad as rg
from refgrad import Partial, Replicate, Shard
from refgrad_helpers import (
    Counted,
    assert_all_close,
    assert_close,
    derivatives,
    leaf,
    saved_arrays,
    values,
)

X, W = values(5, 4), values(4, 3)
TRANSFORMS = {
    "eager": lambda f: f,
    "static": rg.static,
    "recompute": rg.recompute,
    "static(recompute)": lambda f: rg.static(rg.recompute(f)),
    "recompute(static)": lambda f: rg.recompute(rg.static(f)),
    "recompute(static(recompute))": lambda f: rg.recompute(rg.static(rg.recompute(f))),
}
LAYOUTS = {
    "whole": None,
    "data": ((3,), [Shard(0)], [Replicate()]),
    "contracted": ((3,), [Shard(1)], [Shard(0)]),
    "grid": ((2, 2), [Shard(0), Partial()], [Replicate(), Shard(1)]),
}
every_transform = pytest.mark.parametrize("transform", TRANSFORMS.values(), ids=TRANSFORMS)
every_layout = pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)

cube = rg.custom_vjp(lambda x: x**3, lambda xs, ys, gs: [3 * xs[0] * xs[0] * gs[0]])


def placed(layout):
    if layout is None:
        return [leaf(X), leaf(W)]
    mesh = rg.Mesh(*layout[0])
    return [rg.distribute(leaf(X), mesh, layout[1]), rg.distribute(leaf(W), mesh, layout[2])]


@pytest.mark.slow
@every_layout
@every_transform
def test_a_model_matches_eager_to_second_order(transform, layout):
    def run(transform, layout):
        x, w = placed(layout)

        @transform
        def model(x):
            hidden = rg.dropout(rg.tanh(x @ w), p=0.3)
            return rg.softmax(cube(hidden)[0], axis=0), rg.mean(hidden), rg.sqrt(0 * x)

        rg.seed(2)
        return [one for _ in range(2) for one in derivatives(lambda x, w: model(x)[:2], [x, w])]

    assert_all_close(run(transform, layout), run(TRANSFORMS["eager"], None))


@every_layout
@every_transform
@pytest.mark.parametrize("inside", [True, False], ids=["inside", "outside"])
def test_forward_mode(transform, layout, inside):
    def layer(x, w):
        return rg.sin(x @ w)

    def pushed(function):
        return lambda x, w: rg.jvp(function, [x, w], [X, W])[1][0]

    function = transform(pushed(layer)) if inside else pushed(transform(layer))
    expected = derivatives(lambda x, w: rg.cos(x @ w) * (X @ w + x @ W), placed(None))
    assert_all_close(derivatives(function, placed(layout)), expected)


@every_transform
def test_ranks_keep_their_own_rows_and_reduce_once(transform):
    x, w = placed(LAYOUTS["data"])
    y = transform(lambda x, w: rg.tanh(x @ w))(x, w)
    rg.backward(y)
    assert [len(piece) for piece in rg.local_arrays(y)] == [2, 2, 1]
    assert x.value.mesh.collectives == {"all_reduce": 1}
    assert_close(rg.local_arrays(w.grad), [X.T @ np.cosh(X @ W) ** -2] * 3)


@every_layout
@pytest.mark.parametrize(
    ("name", "arrays"), [("static", 3), ("static(recompute)", 1), ("recompute(static)", 1)]
)
def test_recomputation_keeps_fewer_residuals_than_static_alone(name, arrays, layout):
    function = Counted(lambda x: rg.sin(rg.sin(rg.sin(x))))
    transformed, (x, _) = TRANSFORMS[name](function), placed(layout)
    rg.grad(transformed(x), x)
    calls = function.calls
    with saved_arrays() as saved:
        y = transformed(x)
        assert saved.alive == arrays
        rg.grad(y, x)
    assert function.calls == calls


def test_static_moves_the_rerun_into_the_backward_graph():
    compiled = rg.static(rg.recompute(lambda x: rg.exp(rg.erf(x))))
    compiled(leaf(X))
    (program,) = compiled.compiled.values()
    assert "erf" in [step.primitive.name for step in program.backward.instructions]
