from functools import partial

import numpy as np
from scipy.special import softmax

from op_cases.common import CUBE, EMPTY, SCALAR, F, by_torch, case, torch
from refgrad_helpers import positive, values


def dropout(x, p=0.5, training=True):
    kept = uniform(x.shape) >= p
    return x * kept / (1 - p or 1) if training else x


def uniform(shape, position=0):
    return np.random.default_rng([0, position]).random(shape)


def channels_of(x):
    return x.shape[:2] + (1,) * (x.ndim - 2)


def channel_dropout(x, p=0.5, training=True):
    return x * (uniform(channels_of(x)) >= p) / (1 - p or 1) if training else x


def alpha_dropout(x, p=0.5, training=True, channelwise=False):
    if not training or p == 1:
        return x * (not training)
    floor = -1.6732632423543772 * 1.0507009873554805
    dropped = np.where(uniform(channels_of(x) if channelwise else x.shape) >= p, x, floor)
    # The moments are those of `dropped` for a standard normal x.
    return (dropped - p * floor) / np.sqrt(1 - p + p * floor**2 - (p * floor) ** 2)


def normal(mean, std):
    shape = np.broadcast_shapes(mean.shape, std.shape)
    point = np.sqrt(-2 * np.log(1 - uniform(shape))) * np.exp(2j * np.pi * uniform(shape, 1))
    return mean + std * point.real


def gumbel_softmax(x, tau=1.0, axis=-1):
    return softmax((x - np.log(-np.log(uniform(x.shape)))) / tau, axis)


def random_cases():
    for options in [{}, {"p": 0.3}, {"p": 0}, {"p": 1}, {"training": False}]:
        yield case("channel_dropout", channel_dropout, CUBE, **options)
        yield case("alpha_dropout", alpha_dropout, CUBE, **options)
    yield case("alpha_dropout", alpha_dropout, CUBE, channelwise=True)
    yield case("normal", normal, values(2, 1), positive(3))
    yield case("gumbel_softmax", gumbel_softmax, CUBE, tau=0.7, axis=1)


def rope(x, cos, sin, position_ids=None, interleaved=False):
    """Rotate by multiplying complex numbers."""
    turns, pairs = cos + 1j * sin, np.arange(cos.shape[1])
    real, imaginary = (2 * pairs, 2 * pairs + 1) if interleaved else (pairs, pairs + len(pairs))
    turns = turns if position_ids is None else turns[position_ids][:, None]
    turned, out = (x[..., real] + 1j * x[..., imaginary]) * turns, x.copy()
    out[..., real], out[..., imaginary] = turned.real, turned.imag
    return out


def by_layer(function):
    """Like `by_torch`, for a function with several results, some of which may be None."""

    def expected(*arrays, **options):
        with torch.no_grad():
            results = function(*map(torch.tensor, arrays), **options)
        return tuple(y.numpy() for y in results if y is not None)

    expected.needs_framework = True
    return expected


@by_layer
def multi_head_attention(query, in_weight, out_weight, *others, num_heads=1, **options):
    key, value, in_bias, out_bias, mask, padding, *rest = (*others, *[None] * 10)[:10]
    rows = [None if row is None else row[None, None] for row in rest[:2]]
    key = query if key is None else key
    value = key if value is None else value
    if options.get("is_causal"):
        mask = torch.ones(len(query), len(key)).triu(1).bool()
    return F.multi_head_attention_forward(
        *(query, key, value, query.shape[-1], num_heads, in_weight, in_bias, *rows),
        *(options.pop("add_zero_attn", False), 0.0, out_weight, out_bias, True, padding),
        *(options.pop("need_weights", False), mask, rest[2] is not None, in_weight, *rest[2:]),
        **options,
    )


def attention_cases():
    check = partial(case, "multi_head_attention", multi_head_attention)
    query, weights = values(2, 2, 4), (values(12, 4) / 2, values(4, 4))
    yield check(query, *weights, num_heads=2, is_causal=True)
    crossed = values(3, 4), values(3, 4, seed=1), values(12), values(4)
    yield check(query[0], *weights, *crossed, np.eye(2, 3, dtype=bool), need_weights=True)
    query, weights = values(2, 2, 2), (values(2, 2), values(2, 2, seed=1))
    others = values(3, 2, 3), values(3, 2, 1), values(6), values(2), values(4, 2, 3), values(2, 3)
    others += values(2, seed=1), values(2, seed=2), values(2, 3, seed=1), values(2, 1)
    options = {"add_zero_attn": True, "need_weights": True, "average_attn_weights": False}
    yield check(query, *weights, *others, num_heads=2, **options)
    x, tables = values(2, 2, 3, 5), (values(3, 2), values(3, 2, seed=1))
    yield case("rope", rope, x, *tables)
    yield case("rope", rope, x, *tables, np.array([[2, 0, 2], [1, 1, 0]]), interleaved=True)


def recurrent(name, x, *tensors, training=True, **options):
    """Run PyTorch's layer with the given weights."""
    count = 2 if name == "LSTM" else 1
    states, (first, hidden, deep, *biases, lengths, projection) = (
        tensors[:count],
        (*tensors[count:], *[None] * 5)[:7],
    )
    options |= {} if projection is None else {"proj_size": projection.shape[1]}
    sizes = x.shape[2], states[-1].shape[2]
    layer = getattr(torch.nn, name)(*sizes, bias=biases[0] is not None, **options).double()
    groups = [[*first, *(() if deep is None else deep)], hidden, *biases, projection]
    given = zip(*(group for group in groups if group is not None), strict=True)
    for own, new in zip(layer.all_weights, given, strict=True):
        for weight, value in zip(own, new, strict=True):
            weight.copy_(value)
    if lengths is not None:
        x = torch.nn.utils.rnn.pack_padded_sequence(x, lengths, layer.batch_first, False)
    out, finals = layer.train(training)(x, states if count == 2 else states[0])
    if lengths is not None:
        out, _ = torch.nn.utils.rnn.pad_packed_sequence(out, layer.batch_first)
    return out, *(finals if count == 2 else [finals])


def recurrent_cases():
    every = {"num_layers": 2, "bidirectional": True, "batch_first": True, "training": False}
    for name, gates in (("rnn", 1), ("gru", 3), ("lstm", 4)):
        check = partial(case, name, by_layer(partial(recurrent, name.upper())))
        rows, is_lstm = 2 * gates, name == "lstm"
        states = [values(1, 2, 2, seed=seed) for seed in range(1 + is_lstm)]
        plain = values(3, 2, 1), *states, values(1, rows, 1), values(1, rows, 2, seed=3)
        yield check(*plain)
        if name == "rnn":
            yield check(*plain, nonlinearity="relu")
        width = 1 if is_lstm else 2
        states = [values(4, 2, width), *[values(4, 2, 2)] * is_lstm]
        weights = values(2, rows, 1), values(4, rows, width, seed=1), values(2, rows, 2 * width)
        others = values(4, rows), values(4, rows, seed=1), np.array([1, 2])
        projection = [values(4, 1, 2)] * is_lstm
        yield check(
            values(2, 2, 1), *states, *(w / 2 for w in weights), *others, *projection, **every
        )


def cases():
    yield from (*random_cases(), *attention_cases(), *recurrent_cases())
    attention = by_torch(F.scaled_dot_product_attention)
    name, qkv = "scaled_dot_product_attention", (CUBE, values(2, 5, 4), values(2, 5, 2))
    yield case(name, attention, *qkv, is_causal=True, scale=0.7)
    yield case(name, attention, *qkv, values(3, 5))
    yield case(name, attention, *qkv, np.tri(3, 5, 1, dtype=bool))
    yield case(name, attention, values(1, 3, 0), values(1, 2, 0), values(1, 2, 2))
    for options in [{}, {"p": 0.3}, {"p": 0}, {"p": 1}, {"training": False}]:
        yield case("dropout", dropout, CUBE, **options)
    yield from (case("dropout", dropout, x) for x in (SCALAR, EMPTY))
