"""Dropout and attention."""

from gradspec.codegen.templates import Template

TEMPLATES: dict[str, Template] = {
    "dropout": "F.dropout({x}, {p}, {training})",
    "scaled_dot_product_attention": (
        "F.scaled_dot_product_attention("
        "{query}, {key}, {value}, {attn_mask}, is_causal={is_causal}, scale={scale})"
    ),
}
