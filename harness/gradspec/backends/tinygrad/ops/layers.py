"""Attention, recurrent layers and random layers."""

import numpy as np

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template

HELPERS = (
    """\
def call_dropout(x, p, training):
    with Context(TRAINING=training):
        return x.dropout(p)""",
    """\
def call_onnx(name):
    from tinygrad.nn.onnx import onnx_ops

    return onnx_ops[name]""",
    """\
def assembled_lstm(x, h, c, *weights):
    names = "weight_ih", "weight_hh", "bias_ih", "bias_hh"
    own = {name: None if w is None else w[0] for name, w in zip(names, weights)}
    cell, states = call_layer("LSTMCell", (1, 1), **own), [(h[0], c[0])]
    for step in range(x.shape[0]):
        states.append(cell(x[step], states[-1]))
    return Tensor.stack(*(h for h, _ in states[1:])), states[-1][0][None], states[-1][1][None]""",
)


def _rope(x: Code, cos: Code, sin: Code, position_ids: Code | None, interleaved: bool) -> str:
    """Call tinygrad's ONNX op, which without positions wants tables with an axis of batches."""
    tables = f"{cos}, {sin}, {position_ids}" if position_ids else f"{cos}[None], {sin}[None]"
    options = f"interleaved={int(interleaved)}, rotary_embedding_dim={2 * cos.shape[1]}"
    return f"call_onnx('RotaryEmbedding')({x}, {tables}, {options})"


def _channel_dropout(x: Code, p: float, training: bool) -> str:
    ones = f"Tensor.ones({x.shape[:2] + (1,) * (x.ndim - 2)}, dtype={x}.dtype)"
    return f"{x} * call_dropout({ones}, {literal(p)}, {training}).to({x}.device)"


def _normal(mean: Code, std: Code) -> str:
    shape = np.broadcast_shapes(mean.shape, std.shape)
    like = mean if mean.plain == mean else std
    return f"{mean.plain} + {std.plain} * {like}.expand({shape}).randn_like()"


TEMPLATES: dict[str, Template] = {
    "dropout": "call_dropout({x}, {p}, {training})",
    "scaled_dot_product_attention": (
        "{query}.scaled_dot_product_attention("
        "{key}, {value}, {attn_mask}, dropout_p=0.0, is_causal={is_causal})"
    ),
    "lstm": Assembled(
        "assembled_lstm({x}, {h0}, {c0}, {weight_ih}, {weight_hh}, {bias_ih}, {bias_hh})"
    ),
    "rope": _rope,
    "channel_dropout": Assembled(_channel_dropout),
    "normal": Assembled(_normal),
}
