"""The random stream, and recovering a draw from a result."""

import numpy as np
import pytest

import refgrad as rg
from refgrad.ops.define import REPLAYS
from refgrad_helpers import assert_close, gradient, leaf, values

X = values(40)


def draws(seed):
    rg.seed(seed)
    return [tuple(rg.dropout(X).numpy()) for _ in range(2)]


def test_a_draw_depends_on_the_seed_and_on_its_position():
    assert draws(1) == draws(1)
    assert len({*draws(1), *draws(2)}) == 4


def test_dropout_drops_a_share_of_p():
    rg.seed(0)
    # The standard deviation of the share is 0.004.
    assert np.mean(rg.dropout(np.ones(10_000), p=0.2).numpy() == 0) == pytest.approx(0.2, abs=0.02)


@pytest.mark.parametrize("options", [{"p": 0.3}, {"p": 0}, {"p": 1}, {"training": False}], ids=str)
def test_a_replay_has_the_value_and_gradient_of_the_draw(options):
    x = leaf(X)
    drawn = rg.dropout(x, **options)
    replayed = REPLAYS["dropout"](rg.tensor(drawn.numpy()), x, **options)
    assert_close(replayed, drawn.numpy())
    assert_close(rg.grad(replayed, x)[0], rg.grad(drawn, x)[0].numpy())


def test_a_replay_takes_a_zero_input_for_a_tie():
    found = gradient(lambda x: REPLAYS["dropout"](rg.tensor([0.0, 0, 6]), x, p=0.5), [0, 1, 3])
    assert_close(found, [1, 0, 2])
