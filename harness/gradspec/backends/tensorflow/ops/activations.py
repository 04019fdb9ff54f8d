"""Activations."""

from gradspec.codegen.templates import Template

TEMPLATES: dict[str, Template] = {
    "relu": "tf.nn.relu({x})",
    "sigmoid": "tf.sigmoid({x})",
}
