"""Attention, recurrent layers and random layers."""

from gradspec.codegen.layers import ROPE, Recurrent, recurrent, rope_helper
from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template
from gradspec.errors import Unsupported

HELPERS = (
    """\
def call_packed(kernel, x, lengths, batch_first, states, *arguments):
    rnn = torch.nn.utils.rnn
    packed = rnn.pack_padded_sequence(x, lengths.cpu(), batch_first, enforce_sorted=False)
    states = [state.index_select(1, packed.sorted_indices) for state in states]
    states = states if len(states) > 1 else states[0]
    data, *finals = kernel(packed.data, packed.batch_sizes, states, *arguments)
    steps = x.shape[1 if batch_first else 0]
    out, _ = rnn.pad_packed_sequence(packed._replace(data=data), batch_first, total_length=steps)
    return out, *(state.index_select(1, packed.unsorted_indices) for state in finals)""",
    rope_helper("torch", "cat"),
)


def _recurrent(call: Recurrent) -> str:
    """Call the kernel behind `nn.RNN`, `nn.GRU` or `nn.LSTM`, as that layer does."""
    has_biases, weights = any(call.biases), list[str]()
    for index, cell in enumerate(call.cells("torch.zeros_like")):
        weights += cell if has_biases else cell[:2]
        weights += [f"{call.weight_hr}[{index}]"] if call.weight_hr else []
    options = f"{has_biases}, {call.num_layers}, 0.0, {call.training}, {call.bidirectional}"
    arguments, states = f"[{', '.join(weights)}], {options}", f"[{', '.join(call.states)}]"
    if not call.lengths:
        states = states if call.kind == "lstm" else call.states[0]
        return f"torch.{call.kind}({call.x}, {states}, {arguments}, {call.batch_first})"
    if 0 in call.x.shape:
        # Its error says so.
        raise Unsupported("pack_padded_sequence cannot pack an empty tensor")
    packing = f"{call.x}, {call.lengths}, {call.batch_first}"
    return f"call_packed(torch.{call.kind}, {packing}, {states}, {arguments})"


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
    mask: str | None = attn_mask
    if is_causal:
        sizes = f"({query}.shape[0], {key}.shape[0])"
        mask = f"{query}.new_full({sizes}, float('-inf')).triu(1)"
    # Docs: is_causal is only a hint that the mask is causal, which it is not with appended keys.
    hint = is_causal and not (bias_k or add_zero_attn)
    packed, separate = str(in_proj_weight), ""
    if k_proj_weight:
        packed, separate = "None", f"use_separate_proj_weight=True, q_proj_weight={packed}, "
        separate += f"k_proj_weight={k_proj_weight}, v_proj_weight={v_proj_weight}, "
    rows = (f"{row}[None, None]" if row else "None" for row in (bias_k, bias_v))
    return (
        f"F.multi_head_attention_forward({query}, {key}, {value}, {query}.shape[-1], {num_heads}, "
        f"{packed}, {in_proj_bias}, {', '.join(rows)}, {add_zero_attn}, 0.0, {out_proj_weight}, "
        f"{out_proj_bias}, key_padding_mask={key_padding_mask}, need_weights={need_weights}, "
        f"attn_mask={mask}, {separate}average_attn_weights={average_attn_weights}, "
        f"is_causal={hint}){'' if need_weights else '[:1]'}"
    )


def _channel_dropout(x: Code, p: float, training: bool) -> str:
    function = f"F.dropout{x.ndim - 2}d" if 3 <= x.ndim <= 5 else "torch.feature_dropout"
    return f"{function}({x}, {literal(p)}, {training})"


def _alpha_dropout(x: Code, p: float, training: bool, channelwise: bool) -> str:
    return f"F.{'feature_' * channelwise}alpha_dropout({x}, {literal(p)}, {training})"


TEMPLATES: dict[str, Template] = {
    "dropout": "F.dropout({x}, {p}, {training})",
    "scaled_dot_product_attention": (
        "F.scaled_dot_product_attention("
        "{query}, {key}, {value}, {attn_mask}, is_causal={is_causal}, scale={scale})"
    ),
    "multi_head_attention": _multi_head_attention,
    **recurrent(_recurrent, "rnn", "gru", "lstm"),
    # torch.onnx.ops.rotary_embedding has no derivative.
    "rope": ROPE,
    "channel_dropout": _channel_dropout,
    "alpha_dropout": _alpha_dropout,
    # torch.normal is no reparametrised sample: its derivative is defined as zero.
    "normal": "torch.distributions.Normal({mean}, {std}, validate_args=False).rsample()",
    "gumbel_softmax": "F.gumbel_softmax({x}, {tau}, dim={axis})",
}
