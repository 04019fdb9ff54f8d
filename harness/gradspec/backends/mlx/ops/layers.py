"""Attention, recurrent layers and random layers."""

from math import prod

import numpy as np

from gradspec.codegen.layers import ROPE, Recurrent, recurrent, rope_helper
from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template
from gradspec.errors import Unsupported

HELPERS = (
    """\
def call_layer(layer, **parameters):
    return layer.update({name: x for name, x in parameters.items() if x is not None})""",
    """\
def call_recurrent(layers, x, states, directions, batch_first):
    x, last = x if batch_first else x.swapaxes(0, 1), []
    for first in range(0, len(layers), directions):
        outputs = []
        for cell, step in zip(range(first, first + directions), (1, -1)):
            found = layers[cell](x[:, ::step], *(state[cell] for state in states))
            found = found if isinstance(found, tuple) else (found,)
            outputs.append(found[0][:, ::step])
            last.append([each[:, -1] for each in found])
        x = mx.concatenate(outputs, -1)
    return x if batch_first else x.swapaxes(0, 1), *map(mx.stack, zip(*last))""",
    rope_helper("mx", "concatenate"),
)


def _dropout(layer: str, x: str, p: float, training: bool) -> str:
    if p == 1:
        raise Unsupported("MLX's dropout takes a probability below 1")
    return f"nn.{layer}({literal(p)}).train({training})({x})"


def _channel_dropout(x: Code, p: float, training: bool) -> str:
    if x.ndim not in (4, 5):
        raise Unsupported("MLX drops the channels of images and volumes only")
    call = _dropout(f"Dropout{x.ndim - 2}d", f"mx.moveaxis({x}, 1, -1)", p, training)
    return f"mx.moveaxis({call}, -1, 1)"


def _attention(
    query: Code,
    key: Code,
    value: Code,
    attn_mask: Code | None,
    is_causal: bool,
    scale: float | None,
) -> str:
    """Reshape the inputs for MLX, which wants one batch axis and one of heads."""
    if is_causal and (attn_mask or query.shape[-2] != key.shape[-2]):
        # Docs: "the last query aligns with the last key". In the reference the first ones align.
        raise Unsupported("MLX's causal mask stands alone, and is ours only if it is square")
    batch = np.broadcast_shapes(*(x.shape[:-2] for x in (query, key, value)))

    def with_heads(x: Code, matrix: tuple[int, ...]) -> str:
        whole = x if x.shape == batch + matrix else f"mx.broadcast_to({x}, {batch + matrix})"
        shape = (prod(batch[:-1]), prod(batch[-1:]), *matrix)
        return whole if len(batch) == 2 else f"{whole}.reshape({shape})"

    mask = "'causal'" if is_causal else None
    if attn_mask:
        mask = with_heads(attn_mask, (query.shape[-2], key.shape[-2]))
    tensors = ", ".join(with_heads(x, x.shape[-2:]) for x in (query, key, value))
    factor = f"{query.shape[-1] or 1} ** -0.5" if scale is None else literal(scale)
    call = f"mx.fast.scaled_dot_product_attention({tensors}, scale={factor}, mask={mask})"
    shape = (*batch, query.shape[-2], value.shape[-1])
    return call if len(batch) == 2 else f"{call}.reshape({shape})"


def _recurrent(call: Recurrent) -> str:
    """Call one of MLX's layers for each direction of each layer. They take a batch first."""
    if call.lengths or call.weight_hr:
        raise Unsupported("MLX's recurrent layers take no lengths, and have no projection")
    size, layers = call.states[0].shape[-1], []
    for of_input, of_state, bias_ih, bias_hh in call.cells("mx.zeros_like"):
        # The sizes decide only the shapes of the parameters, which are then replaced.
        if call.kind == "gru":
            # The state's bias for the last gate lies inside the product with the reset gate.
            bias = f"{bias_ih}.at[:{2 * size}].add({bias_hh}[:{2 * size}])"
            own = f"Wx={of_input}, Wh={of_state}, b={bias}, bhn={bias_hh}[{2 * size}:]"
            layers.append(f"call_layer(nn.GRU(1, {size}), {own})")
            continue
        bias = f"bias={bias_ih} + {bias_hh}"
        if call.kind == "lstm":
            layers.append(f"call_layer(nn.LSTM(1, {size}), Wx={of_input}, Wh={of_state}, {bias})")
        else:
            layer = f"nn.RNN(1, {size}, nonlinearity=nn.{call.kind.removeprefix('rnn_')})"
            layers.append(f"call_layer({layer}, Wxh={of_input}, Whh={of_state}, {bias})")
    tensors = f"[{', '.join(layers)}], {call.x}, [{', '.join(call.states)}]"
    return f"call_recurrent({tensors}, {1 + call.bidirectional}, {call.batch_first})"


def _normal(mean: Code, std: Code) -> str:
    shape = np.broadcast_shapes(mean.shape, std.shape)
    return f"mx.random.normal({shape}, {mean}.dtype, loc={mean}, scale={std})"


def _gumbel_softmax(x: Code, tau: float, axis: int) -> str:
    noise = f"mx.random.gumbel({x}.shape, {x}.dtype)"
    return f"mx.softmax(({x} + {noise}) / {literal(tau)}, {axis})"


TEMPLATES: dict[str, Template] = {
    "dropout": lambda x, p, training: _dropout("Dropout", x, p, training),
    "channel_dropout": _channel_dropout,
    "scaled_dot_product_attention": _attention,
    **recurrent(_recurrent, "rnn", "gru", "lstm"),
    "normal": _normal,
    "rope": ROPE,  # mx.fast.rope takes frequencies, and not their cosines and sines.
    "gumbel_softmax": Assembled(_gumbel_softmax),
}
