"""Attention, recurrent layers and random layers."""

from gradspec.codegen.layers import ROPE, Recurrent, recurrent, rope_helper
from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template
from gradspec.errors import Unsupported

HELPERS = (
    """\
def call_rnn(
    mode, x, states, weights,
    lengths=None, layers=1, bidirectional=False, batch_first=False, training=True,
):
    x = x.transpose([1, 0, 2]) if batch_first else x
    out, _, finals = paddle._C_ops.rnn(
        x, states, weights, lengths, paddle.empty([0], "uint8"), 0.0, bidirectional,
        weights[0].shape[1], weights[1].shape[1], layers, mode, 0, not training,
    )
    return (out.transpose([1, 0, 2]) if batch_first else out, *finals)""",
    """\
def call_attention_layer(out_weight, out_bias, **attributes):
    # The constructor would add parameters of its own, which a static graph cannot take.
    layer = object.__new__(paddle.compat.nn.MultiheadAttention)
    paddle.nn.Layer.__init__(layer)
    layer.__dict__.update(attributes, dropout=0.0, batch_first=False)
    layer.head_dim = layer.embed_dim // layer.num_heads
    layer.add_bias_kv = layer.bias_k is not None
    layer._qkv_same_embed_dim = "in_proj_weight" in attributes
    layer.out_proj = lambda x: paddle.compat.nn.functional.linear(x, out_weight, out_bias)
    return layer""",
    rope_helper("paddle", "concat"),
)


def _attention(
    query: Code,
    key: Code,
    value: Code,
    attn_mask: Code | None,
    is_causal: bool,
    scale: float | None,
) -> str:
    if query.ndim > 4 or not query.shape[:-2] == key.shape[:-2] == value.shape[:-2]:
        # Docs: each input is [batch, sequence, heads, width], or the same without the batch.
        raise Unsupported("Paddle's attention takes one axis of batches and one of heads at most")
    if is_causal and attn_mask is not None:
        # Docs: with is_causal, "the causal mask should not be provided".
        raise Unsupported("Paddle's attention takes a mask or is_causal, not both")
    # Paddle wants the heads after the sequence.
    swap = f".transpose({[*range(query.ndim - 3), query.ndim - 2, query.ndim - 3, query.ndim - 1]})"
    there, back = (".unsqueeze(1)", ".squeeze(1)") if query.ndim == 2 else (swap, swap)
    return (
        f"F.scaled_dot_product_attention({query}{there}, {key}{there}, {value}{there}, "
        f"{attn_mask}, dropout_p=0.0, is_causal={is_causal}, scale={literal(scale)}){back}"
    )


def _recurrent(call: Recurrent) -> str:
    """Call the kernel behind `nn.SimpleRNN`, `nn.GRU` or `nn.LSTM`, as that layer does."""
    if call.weight_hr:
        # With proj_size, nn.LSTM is a loop in Python.
        raise Unsupported("Paddle's rnn kernel has no projection")
    cells = list(call.cells("paddle.zeros_like"))
    weights = [x for start in (0, 2) for cell in cells for x in cell[start : start + 2]]
    return (
        f"call_rnn({call.kind.upper()!r}, {call.x}, [{', '.join(call.states)}], "
        f"[{', '.join(weights)}], {call.lengths}, {call.num_layers}, {call.bidirectional}, "
        f"{call.batch_first}, {call.training})"
    )


def _multi_head_attention(
    query: Code,
    in_proj_weight: Code,
    out_proj_weight: Code,
    key: Code | None,
    value: Code | None,
    in_proj_bias: Code | None,
    out_proj_bias: Code | None,
    attn_mask: Code | None,
    key_padding_mask: Code | None,
    bias_k: Code | None,
    bias_v: Code | None,
    k_proj_weight: Code | None,
    v_proj_weight: Code | None,
    num_heads: int,
    add_zero_attn: bool,
    is_causal: bool,
    need_weights: bool,
    average_attn_weights: bool,
) -> str:
    key = key or query
    value = value or key
    rows = [f"{row}[None, None]" if row else None for row in (bias_k, bias_v)]
    attributes: dict[str, object] = {"embed_dim": query.shape[-1], "num_heads": num_heads}
    attributes |= {"add_zero_attn": add_zero_attn, "bias_k": rows[0], "bias_v": rows[1]}
    if k_proj_weight:
        for index, weight in enumerate((in_proj_weight, k_proj_weight, v_proj_weight)):
            bias = f"{in_proj_bias}.chunk(3)[{index}]" if in_proj_bias else None
            attributes |= {f"{'qkv'[index]}_proj_weight": weight, f"{'qkv'[index]}_proj_bias": bias}
    else:
        attributes |= {"in_proj_weight": in_proj_weight, "in_proj_bias": in_proj_bias}
    given = ", ".join(f"{name}={source}" for name, source in attributes.items())
    return (
        f"call_attention_layer({out_proj_weight}, {out_proj_bias}, {given}).forward({query}, "
        f"{key}, {value}, {key_padding_mask}, {need_weights}, {attn_mask}, "
        f"{average_attn_weights}, {is_causal})[:{1 + need_weights}]"
    )


def _channel_dropout(x: Code, p: float, training: bool) -> str:
    if 3 <= x.ndim <= 5:
        return f"F.dropout{x.ndim - 2}d({x}, {literal(p)}, training={training})"
    return f"F.dropout({x}, {literal(p)}, axis=[0, 1], training={training})"


def _alpha_dropout(x: Code, p: float, training: bool, channelwise: bool) -> str:
    return f"F.{'feature_' * channelwise}alpha_dropout({x}, {literal(p)}, training={training})"


def _normal(mean: Code, std: Code) -> str:
    if mean.plain == mean and std.plain == std and mean.shape != std.shape:
        # Docs: two tensors must have the same number of elements.
        raise Unsupported("paddle.normal does not broadcast")
    return f"paddle.normal({mean.plain}, {std.plain})"


TEMPLATES: dict[str, Template] = {
    "dropout": "F.dropout({x}, {p}, training={training}, mode='upscale_in_train')",
    "scaled_dot_product_attention": _attention,
    "multi_head_attention": _multi_head_attention,
    **recurrent(_recurrent, "rnn", "gru", "lstm"),
    # fused_rotary_position_embedding has no kernel for the CPU, and no gradient for its tables.
    "rope": ROPE,
    "channel_dropout": _channel_dropout,
    "alpha_dropout": _alpha_dropout,
    "normal": _normal,
    "gumbel_softmax": "F.gumbel_softmax({x}, {tau}, axis={axis})",
}
