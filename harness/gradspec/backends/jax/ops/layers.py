"""Attention, recurrent layers and random layers."""

import zlib
from math import prod

import numpy as np

from gradspec.codegen.layers import ROPE, Recurrent, recurrent, rope_helper
from gradspec.codegen.names import unmarked
from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape
from gradspec.program.script import SEED

HELPERS = (
    """\
def call_lstm(x, h, c, weights, lengths, layers, bidirectional, batch_first):
    from jax.experimental.rnn import lstm_ref

    x = x if batch_first else x.swapaxes(0, 1)
    lengths = jnp.full(x.shape[0], x.shape[1]) if lengths is None else lengths
    sizes = weights[0][0].shape[1], h.shape[2], layers
    out, h, c = lstm_ref(x, h, c, *weights, lengths.astype("int32"), *sizes, 0.0, bidirectional)
    return out if batch_first else out.swapaxes(0, 1), h, c""",
    rope_helper("jnp", "concatenate"),
)


def random_key(x: Code) -> str:
    """Return source for a random key that depends on the case's seed and the tensor's name."""
    number = zlib.crc32(unmarked(x).encode()) % 2**16
    return f"jax.random.fold_in(jax.random.key({SEED}), {number})"


def _dropout(x: Code, p: float, training: bool, mask_shape: Shape | None = None) -> str:
    if not training:
        return x
    if p == 1:
        return f"jnp.zeros_like({x})"
    kept = f"jax.random.bernoulli({random_key(x)}, 1 - {p}, {mask_shape or x.shape})"
    return f"jnp.where({kept}, {x} / (1 - {p}), 0)"


def _attention(
    query: Code,
    key: Code,
    value: Code,
    attn_mask: Code | None,
    is_causal: bool,
    scale: float | None,
) -> str:
    """Reshape the inputs for JAX, which wants one batch axis, and heads after the sequence."""
    if value.shape[-1] != key.shape[-1]:
        # Docs: `value` has the same shape as `key`.
        raise Unsupported("jax.nn.dot_product_attention needs keys and values of one width")
    batch = np.broadcast_shapes(*(x.shape[:-2] for x in (query, key, value)))

    def batched(x: Code, matrix: tuple[int, ...], heads_at: int) -> str:
        whole = x if x.shape == batch + matrix else f"jnp.broadcast_to({x}, {batch + matrix})"
        return f"{whole}.reshape{(prod(batch), *matrix[:heads_at], 1, *matrix[heads_at:])}"

    arguments = [batched(x, x.shape[-2:], 1) for x in (query, key, value)]
    if attn_mask is not None:
        role = f"'mask' if {attn_mask}.dtype == bool else 'bias'"
        scores = batched(attn_mask, (query.shape[-2], key.shape[-2]), 0)
        arguments.append(f"**{{{role}: {scores}}}")
    options = f"scale={literal(scale)}, is_causal={is_causal}, implementation='xla'"
    call = f"jax.nn.dot_product_attention({', '.join(arguments)}, {options})"
    return f"{call}.reshape{batch + query.shape[-2:]}"


def _lstm(call: Recurrent) -> str:
    """Call JAX's LSTM for every device. The `lstm` beside it runs only on cuDNN."""
    if call.weight_hr:
        raise Unsupported("JAX's LSTM has no projection")
    lists = (f"[{', '.join(group)}]" for group in zip(*call.cells("jnp.zeros_like"), strict=True))
    return (
        f"call_lstm({call.x}, {', '.join(call.states)}, [{', '.join(lists)}], {call.lengths}, "
        f"{call.num_layers}, {call.bidirectional}, {call.batch_first})"
    )


def _channel_dropout(x: Code, p: float, training: bool) -> str:
    return _dropout(x, p, training, x.shape[:2] + (1,) * (x.ndim - 2))


def _normal(mean: Code, std: Code) -> str:
    shape = np.broadcast_shapes(mean.shape, std.shape)
    named = mean if mean.plain == mean else std
    return f"{mean} + {std} * jax.random.normal({random_key(named)}, {shape}, {named}.dtype)"


def _gumbel_softmax(x: Code, tau: float, axis: int) -> str:
    noise = f"jax.random.gumbel({random_key(x)}, {x.shape}, {x}.dtype)"
    return f"jax.nn.softmax(({x} + {noise}) / {literal(tau)}, {axis})"


TEMPLATES: dict[str, Template] = {
    "dropout": Assembled(_dropout),
    "scaled_dot_product_attention": _attention,
    **recurrent(_lstm, "lstm"),
    "rope": ROPE,
    "channel_dropout": Assembled(_channel_dropout),
    "normal": Assembled(_normal),
    "gumbel_softmax": Assembled(_gumbel_softmax),
}
