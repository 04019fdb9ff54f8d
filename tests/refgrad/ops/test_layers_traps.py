"""Special points of recurrent layers, attention and rescaling, and the replays of random layers."""

import math

import numpy as np
import pytest

import refgrad as rg
from refgrad.ops.define import REPLAYS
from refgrad_helpers import assert_close, gradient, leaf, positive, values

CUBE = values(3, 4, 2)
WEIGHTS = values(1, 2, 2), values(1, 2, 2, seed=1)


def three_derivatives(y, inputs):
    found = [y]
    for _ in range(3):
        total = sum(rg.sum(rg.sin(t) * values(*t.shape)) for t in found[-len(inputs) :])
        found += rg.grad(total, inputs, create_graph=True)
    return [t.numpy() for t in found]


@pytest.mark.parametrize(
    ("name", "arrays", "options"),
    [
        ("channel_dropout", [CUBE], {"p": 0.3}),
        ("alpha_dropout", [CUBE], {"p": 0.3}),
        ("alpha_dropout", [CUBE], {"channelwise": True}),
        ("normal", [values(3, 1), positive(4)], {}),
        ("gumbel_softmax", [CUBE], {"tau": 0.7, "axis": 1}),
    ],
)
def test_a_replay_has_the_derivatives_of_the_draw(name, arrays, options):
    rg.seed(0)
    inputs = [leaf(x) for x in arrays]
    drawn = rg.OPS[name](*inputs, **options)
    replayed = REPLAYS[name](rg.tensor(drawn.numpy()), *inputs, **options)
    both = (three_derivatives(y, inputs) for y in (replayed, drawn))
    for found, right in zip(*both, strict=True):
        assert_close(found, right, rtol=1e-9, atol=1e-11)


@pytest.mark.parametrize(
    ("name", "result", "arrays"),
    [
        ("channel_dropout", [[[2.0, 0]]], [[[[1.0, 1]]]]),
        ("alpha_dropout", [0.0], [[1.0]]),
        ("normal", [100.0], [[0.0], [1.0]]),
        ("normal", [1.0], [[0.0], [0.0]]),
        ("gumbel_softmax", [0.5, 0.6], [[0.0, 0]]),
        ("gumbel_softmax", [0.5, 0.5], [[0.0, -100]]),
        ("gumbel_softmax", [0.5, 0.5], [[0.0, -math.inf]]),
    ],
)
def test_a_replay_does_not_repeat_a_result_that_no_draw_gives(name, result, arrays):
    replayed = REPLAYS[name](rg.tensor(result), *map(rg.tensor, arrays))
    assert not np.allclose(replayed.numpy(), result, atol=0.01)


def test_a_zero_in_a_kept_channel_has_a_gradient_and_a_channel_of_zeros_is_a_tie():
    result = rg.tensor([[[2.0, 0], [0, 0], [0, 0]]])
    found = gradient(lambda x: REPLAYS["channel_dropout"](result, x), [[[1, 0], [1, 0], [0, 0]]])
    assert_close(found, [[[2, 2], [0, 0], [1, 1]]])


def test_the_draws_have_their_distributions():
    rg.seed(0)
    x = rg.normal(np.zeros(40_000), 1.0)
    for sample in (x, rg.alpha_dropout(x, p=0.3)):
        assert (sample.numpy().mean(), sample.numpy().std()) == pytest.approx((0, 1), abs=0.02)
    winners = rg.gumbel_softmax(np.tile(np.log([0.2, 0.8]), (40_000, 1))).numpy().argmax(1)
    assert winners.mean() == pytest.approx(0.8, abs=0.01)


@pytest.mark.parametrize("p", [0.5, 1.0, 2.0, math.inf])
def test_renorm_copies_a_slice_of_zeros(p):
    found = gradient(lambda x: rg.renorm(x, p=p, axis=0, max_norm=1.0), [[0, 0], [0.1, 0]])
    assert_close(found, np.ones((2, 2)))


def test_renorm_has_a_kink_at_its_limit():
    found = gradient(lambda x: rg.renorm(x, p=2.0, axis=0, max_norm=1.0, eps=0.0), [[1.0]])
    assert_close(found, [[0.5]])


def test_a_saturated_gate_keeps_its_small_derivative():
    one, zero = np.ones((1, 1, 1)), np.zeros((1, 1, 1))
    found = gradient(lambda x: rg.rnn(x, zero, one, zero)[0], 30 * one)
    assert_close(found, one / math.cosh(30) ** 2, atol=0)


def test_padding_reaches_neither_the_result_nor_the_gradient():
    x, state = leaf(values(3, 1, 2)), values(1, 1, 2)
    out, final = rg.rnn(x, state, *WEIGHTS, lengths=np.array([2]))
    assert_close(final, rg.rnn(x[:2], state, *WEIGHTS)[1].numpy())
    assert not out.numpy()[2].any()
    assert not rg.grad([out, final], x)[0].numpy()[2].any()


def test_a_length_past_the_end_is_undefined():
    out, _ = rg.rnn(values(3, 1, 2), values(1, 1, 2), *WEIGHTS, lengths=np.array([4]))
    assert np.isnan(out.numpy()).all()


def test_an_appended_key_takes_the_weight_of_a_fully_masked_row():
    arrays = values(1, 2), values(6, 2), values(2, 2)
    mask = np.full((1, 1), -math.inf)
    options = {"add_zero_attn": True, "need_weights": True}
    assert_close(rg.multi_head_attention(*arrays, attn_mask=mask, **options)[1], [[0, 1]])


RNN = values(3, 1, 2), values(1, 1, 2), *WEIGHTS
ATTENTION = values(3, 2), values(6, 2), values(2, 2)


@pytest.mark.parametrize(
    ("name", "message", "inputs", "options"),
    [
        ("rnn", "one of tanh, relu", RNN, {"nonlinearity": "gelu"}),
        ("rnn", "weight_deep", RNN, {"num_layers": 2}),
        ("rnn", "h0 must have shape", RNN, {"bidirectional": True}),
        ("rnn", "at least one step", (values(0, 1, 2), *RNN[1:]), {}),
        ("gru", "weight_ih must have shape", RNN, {}),
        ("lstm", "as wide as c0", (*RNN[:2], values(1, 1, 3), *WEIGHTS), {}),
        ("multi_head_attention", "3 heads", ATTENTION, {"num_heads": 3}),
        ("multi_head_attention", "together", ATTENTION, {"bias_k": values(2)}),
        ("multi_head_attention", "attn_mask must", ATTENTION, {"attn_mask": values(3)}),
        ("rope", "1 to 1 wide", (values(1, 1, 2, 3), values(2, 2), values(2, 2)), {}),
        ("weight_norm", "magnitude must", (CUBE, values(4)), {}),
        ("renorm", "p must be positive", (CUBE,), {"p": 0.0, "axis": 0, "max_norm": 1.0}),
        ("local_response_norm", "size", (CUBE,), {"size": 0}),
        ("channel_dropout", "channel axis", (values(3),), {}),
        ("alpha_dropout", "p must lie", (CUBE,), {"p": 1.5}),
        ("gumbel_softmax", "tau", (CUBE,), {"tau": 0.0}),
    ],
)
def test_bad_input(name, message, inputs, options):
    with pytest.raises(ValueError, match=f"^{name}: .*{message}"):
        rg.OPS[name](*inputs, **options)
