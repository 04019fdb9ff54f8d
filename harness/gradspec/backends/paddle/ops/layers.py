"""Dropout and attention."""

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template
from gradspec.errors import Unsupported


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


TEMPLATES: dict[str, Template] = {
    "dropout": "F.dropout({x}, {p}, training={training}, mode='upscale_in_train')",
    "scaled_dot_product_attention": _attention,
}
