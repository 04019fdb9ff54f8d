"""Attention, recurrent layers and random layers."""

from gradspec.codegen.templates import Template

TEMPLATES: dict[str, Template] = {
    "dropout": lambda x, p, training: f"tf.nn.dropout({x}, {p})" if training else x,
}
