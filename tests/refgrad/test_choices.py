"""Kinks: how a tie is split, and the weights that describe the other valid splits."""

import numpy as np
import pytest

import refgrad as rg
from refgrad.primitives.choices import RANKING, SHARE, SIDE
from refgrad_helpers import assert_close, gradient


@pytest.mark.parametrize(
    ("function", "point", "expected"),
    [
        (rg.relu, [0], [0.5]),
        (rg.abs, [0], [0]),
        (lambda x: rg.leaky_relu(x, negative_slope=0.2), [0], [0.6]),
        (lambda x: rg.elu(x, alpha=3.0), [0], [2]),
        (lambda x: rg.maximum(x[0], x[1]), [2, 2], [0.5, 0.5]),
        (lambda x: rg.minimum(x, x), [2], [1]),
        (lambda x: rg.clip(x[0], x[1], x[2]), [1, 1, 4], [0.5, 0.5, 0]),
        (rg.max, [3, 1, 3, 3], [1 / 3, 0, 1 / 3, 1 / 3]),
        (rg.min, [1, 1, 3], [0.5, 0.5, 0]),
        (lambda x: rg.sort(x) * np.array([1, 2, 8]), [5, 0, 5], [5, 1, 5]),
        (lambda x: rg.max_pool2d(x, kernel_size=(1, 2)), [[[4, 4]]], [[[0.5, 0.5]]]),
        (rg.vector_norm, [0, 0], [0, 0]),
        (rg.std, [0.1, 0.1, 0.1], [0, 0, 0]),
    ],
)
def test_a_tie_is_split_evenly(function, point, expected):
    assert_close(gradient(function, point), expected)


@pytest.mark.parametrize(("lean", "at_tie"), [(-1, 0), (0, 0.5), (1, 1)])
def test_side_leans_only_within_the_slack(lean, at_tie):
    margins = np.array([-1, -0.05, 0, 0.05, 1])
    assert_close(SIDE.weights(margins, 0.1, lean), [0, at_tie, at_tie, at_tie, 1])


@pytest.mark.parametrize(
    ("lean", "expected"), [(-1, [0, 0, 1, 0]), (0, [0, 0.5, 0.5, 0]), (1, [0, 1, 0, 0])]
)
def test_share_leans_only_within_the_slack(lean, expected):
    assert_close(SHARE.weights(np.array([1, 2.95, 3, 2]), 0.1, lean), expected)


@pytest.mark.parametrize(("lean", "order"), [(1, [1, 0, 2]), (-1, [1, 2, 0])])
def test_a_leaning_ranking_is_a_permutation(lean, order):
    assert_close(RANKING.weights(np.array([5.0, 0, 5]), 0, lean), np.eye(3)[order])


@pytest.mark.parametrize("lean", [-1, 0, 1])
@pytest.mark.parametrize("choice", [SHARE, RANKING], ids=repr)
@pytest.mark.parametrize(
    ("x", "slack"),
    [([[2, 1, 2, 2, 1], [0, 0, 0, 0, 0]], 0), ([0.0, 0.15, 0.3, 0.45, 2.0], 0.1)],
    ids=["exact ties", "a chain of near ties"],
)
def test_weights_sum_to_one_along_the_conserved_axes(choice, lean, x, slack):
    weights = choice.weights(np.array(x, float), slack, lean)
    for axis in choice.conserved:
        sums = weights.sum(axis)
        assert_close(sums, np.ones(sums.shape))
