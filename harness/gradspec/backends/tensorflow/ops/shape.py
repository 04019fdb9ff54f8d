"""Changes of shape."""

from gradspec.codegen.templates import Template

TEMPLATES: dict[str, Template] = {
    "reshape": "tf.reshape({x}, {shape})",
}
