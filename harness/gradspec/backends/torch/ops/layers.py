"""Normalisation, dropout and attention."""

from typing import Any

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template


def _layer_norm(x: Code, weight: Code, bias: Code, normalized_shape: Any, eps: float) -> str:
    shape = literal(normalized_shape or x.shape[-1:])
    return f"F.layer_norm({x}, {shape}, {weight}, {bias}, {literal(eps)})"


TEMPLATES: dict[str, Template] = {
    "layer_norm": _layer_norm,
    "batch_norm": (
        "F.batch_norm({x}, {running_mean}, {running_var}, {weight}, {bias}, {training}, eps={eps})"
    ),
    "dropout": "F.dropout({x}, {p}, {training})",
    "scaled_dot_product_attention": (
        "F.scaled_dot_product_attention("
        "{query}, {key}, {value}, {attn_mask}, is_causal={is_causal}, scale={scale})"
    ),
}
