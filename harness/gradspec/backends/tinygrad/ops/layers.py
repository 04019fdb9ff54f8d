"""Dropout and attention."""

from gradspec.codegen.templates import Template

HELPERS = (
    """\
def call_dropout(x, p, training):
    with Context(TRAINING=training):
        return x.dropout(p)""",
)


TEMPLATES: dict[str, Template] = {
    "dropout": "call_dropout({x}, {p}, {training})",
    "scaled_dot_product_attention": (
        "{query}.scaled_dot_product_attention("
        "{key}, {value}, {attn_mask}, dropout_p=0.0, is_causal={is_causal})"
    ),
}
