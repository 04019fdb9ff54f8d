"""Any valid subgradient passes, under the name of its convention. An invalid one fails."""

import numpy as np
import pytest

from oracle_helpers import Subject

NAN = np.nan
POOL = "max_pool2d(x, kernel_size=(1, 2), stride=1)"


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(
    ("forward", "x", "gradient", "convention"),
    [
        ("relu(x)", [0, 1], [0, 1], "left slope"),
        ("relu(x)", [0, 1], [1, 1], "right slope"),
        ("relu(x)", [0, 0], [0.25, 1], "mixed"),
        ("abs(x)", [0], [0], "split"),
        ("leaky_relu(x, negative_slope=0.25)", [0], [0.25], "left slope"),
        ("clip(x, 0, 1)", [0, 1], [1, 1], "input"),
        ("clip(x, 0, 1)", [0, 1], [0, 0], "bound"),
        ("max(x)", [2, 1, 2], [1, 0, 0], "first"),
        ("max(x)", [2, 1, 2], [0.5, 0, 0.5], "split"),
        ("min(x)", [1, 1, 1], [0, 1, 0], "mixed"),
        (POOL, [[[1, 1, 1]]], [[[0, 2, 0]]], "mixed"),
        ("vector_norm(x)", [0, 0], [0, 0], "split"),
        ("vector_norm(x)", [0, 0], [NAN, NAN], "nan"),
        ("std(x)", [3, 3, 3], [NAN, NAN, NAN], "nan"),
    ],
)
def test_valid(tmp_path, dtype, forward, x, gradient, convention):
    assert Subject(tmp_path, forward, dtype, x=x).judge(x=gradient).convention == convention


@pytest.mark.parametrize(
    ("forward", "x", "gradient"),
    [
        ("relu(x)", [0], [1.01]),
        ("relu(x)", [0], [NAN]),
        ("relu(x)", [0, 1], [0, 0.5]),
        ("leaky_relu(x, negative_slope=0.25)", [0], [0]),
        ("max(x)", [2, 1, 2], [1, 0, 1]),
        ("max(x)", [2, 1, 2], [0, 0, 0]),
        ("max(x)", [2, 1, 2], [0.5, 0, 0.499]),
        ("max(x)", [2, 1, 2], [1.5, 0, -0.5]),
        ("max(x)", [2, 1, 2], [0.5, 0.5, 0]),
        (POOL, [[[1, 1, 1]]], [[[2, 0, 0]]]),
        ("vector_norm(x)", [0, 0], [5, 0]),
        ("vector_norm(x)", [0, 3], [NAN, 1]),
        ("vector_norm(x, axis=1)", [[0, 0], [3, 4]], [[NAN, NAN], [NAN, NAN]]),
        ("logaddexp(x, 0)", [0], [1]),
        ("softplus(x)", [0], [0]),
        ("logsumexp(x)", [1, 1], [1, 0]),
    ],
)
def test_invalid(tmp_path, forward, x, gradient):
    assert not Subject(tmp_path, forward, x=x).passes(x=gradient)


def test_tied_operands_share_one_cotangent(tmp_path):
    subject = Subject(tmp_path, "maximum(x, y)", x=[1, 1], y=[1, 1])
    assert subject.passes(x=[1, 0.25], y=[0, 0.75])
    assert not subject.passes(x=[1, 1], y=[1, 0])


def test_a_sort_may_order_ties_in_any_way(tmp_path):
    subject = Subject(tmp_path, "sort(x)", g=[1, 2, 4], x=[5, 5, 5])
    assert subject.passes(x=[2, 4, 1])
    assert not subject.passes(x=[4, 4, -1])
    assert not subject.passes(x=[1, 1, 4])


@pytest.mark.parametrize("winner", ["x", "low", "high"])
def test_two_kinks_in_a_row(tmp_path, winner):
    subject = Subject(tmp_path, "clip(x, low, high)", x=[1], low=[1], high=[1])
    assert subject.passes(**{name: [name == winner] for name in ("x", "low", "high")})
    assert not subject.passes(x=[1], low=[1], high=[1])


@pytest.mark.parametrize(("dtype", "underflows"), [("float32", True), ("float64", False)])
def test_a_margin_that_underflows_inside_an_op_is_a_kink(tmp_path, dtype, underflows):
    forward, zero = 'rnn(x, h, w, u, nonlinearity="relu")[0]', [[[0]]]
    subject = Subject(tmp_path, forward, dtype, x=[[[1e-25]]], h=zero, w=[[[1e-25]]], u=zero)
    assert subject.passes(x=zero, w=zero) == underflows
