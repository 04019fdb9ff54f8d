"""Attention, recurrent layers and random layers."""

from math import prod

import numpy as np

from gradspec.backends.tensorflow.ops.shape import KERAS, broadcast
from gradspec.codegen.layers import Recurrent, recurrent
from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape

HELPERS = (
    """\
def call_layer(name, options, weights, x, **arguments):
    # A tf.function may not create variables, and in this scope Keras creates none.
    with tf.keras.StatelessScope(initialize_variables=False):
        layer = getattr(tf.keras.layers, name)(dtype=x.dtype.name, **options)
        layer.build(x.shape)
        return layer.stateless_call(weights, layer.non_trainable_variables, x, **arguments)[0]""",
    """\
def call_recurrent(name, options, x, states, cells, directions, lengths):
    mask = None if lengths is None else tf.sequence_mask(lengths, x.shape[1])
    options = {"return_sequences": True, "return_state": True, **options}
    options.update(zero_output_for_mask=True, recurrent_initializer="zeros")
    outputs, finals = [], []
    for cell, (of_input, of_state, *biases) in enumerate(cells):
        weights = [tf.transpose(of_input), tf.transpose(of_state)]
        weights.append(tf.stack(biases) if name == "GRU" else biases[0] + biases[1])
        if name == "GRU":  # Keras has the update gate before the reset gate.
            gates = (tf.split(weight, 3, -1) for weight in weights)
            weights = [tf.concat([update, reset, new], -1) for reset, update, new in gates]
        backwards = cell % directions == 1
        own = {"units": of_state.shape[1], "go_backwards": backwards, **options}
        start = [state[cell] for state in states]
        out, *final = call_layer(name, own, weights, x, initial_state=start, mask=mask)
        outputs.append(out[:, ::-1] if backwards else out)
        finals.append(final)
        if len(outputs) == directions:
            x, outputs = tf.concat(outputs, -1), []
    return x, *map(tf.stack, zip(*finals))""",
    """\
def time_first(out, *states):
    return tf.transpose(out, [1, 0, 2]), *states""",
)

_RECURRENT = {
    "rnn_tanh": ("SimpleRNN", {"activation": "tanh"}),
    "rnn_relu": ("SimpleRNN", {"activation": "relu"}),
    "gru": ("GRU", {"reset_after": True}),
    "lstm": ("LSTM", {}),
}


def _recurrent(call: Recurrent) -> str:
    """Stack Keras's layers, with one for each direction."""
    if call.weight_hr:
        raise Unsupported("Keras's LSTM has no projection")
    name, options = _RECURRENT[call.kind]
    cells = ", ".join(f"({', '.join(cell)})" for cell in call.cells("tf.zeros_like"))
    x = call.x if call.batch_first else f"tf.transpose({call.x}, [1, 0, 2])"
    tensors = f"{x}, [{', '.join(call.states)}], [{cells}]"
    source = (
        f"call_recurrent({name!r}, {options}, {tensors}, {1 + call.bidirectional}, {call.lengths})"
    )
    return source if call.batch_first else f"time_first(*{source})"


def _dropout(x: Code, p: float, training: bool, noise_shape: Shape | None = None) -> str:
    if not training:
        return x
    if p == 1:
        raise Unsupported("tf.nn.dropout takes a rate below 1")
    return f"tf.nn.dropout({x}, {p}{f', {noise_shape=}' if noise_shape else ''})"


def _channel_dropout(x: Code, p: float, training: bool) -> str:
    return _dropout(x, p, training, x.shape[:2] + (1,) * (x.ndim - 2))


def _attention(
    query: Code,
    key: Code,
    value: Code,
    attn_mask: Code | None,
    is_causal: bool,
    scale: float | None,
) -> str:
    """Give Keras one axis of batches, and one head after the axis of the sequence."""
    batch = np.broadcast_shapes(*(x.shape[:-2] for x in (query, key, value)))

    def single_head(x: Code, matrix: Shape, shape: Shape) -> str:
        return f"tf.reshape({broadcast(x, batch + matrix)}, {(prod(batch), *shape)})"

    tensors = [
        single_head(x, x.shape[-2:], (x.shape[-2], 1, x.shape[-1])) for x in (query, key, value)
    ]
    if attn_mask is not None:
        scores = query.shape[-2], key.shape[-2]
        role = f"'mask' if {attn_mask}.dtype == tf.bool else 'bias'"
        tensors.append(f"**{{{role}: {single_head(attn_mask, scores, (1, *scores))}}}")
    options = f"scale={literal(scale)}, is_causal={is_causal}, flash_attention=False"
    call = f"{KERAS}.dot_product_attention({', '.join(tensors)}, {options})"
    return f"tf.reshape({call}, {(*batch, query.shape[-2], value.shape[-1])})"


def _normal(mean: Code, std: Code) -> str:
    shape = np.broadcast_shapes(mean.shape, std.shape)
    return f"tf.random.normal({shape}, {mean}, {std}, tf.{mean.dtype})"


TEMPLATES: dict[str, Template] = {
    "dropout": _dropout,
    "channel_dropout": _channel_dropout,
    "normal": _normal,
    "scaled_dot_product_attention": _attention,
    **recurrent(_recurrent, "rnn", "gru", "lstm"),
}
