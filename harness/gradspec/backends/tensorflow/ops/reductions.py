"""Reductions."""

from gradspec.codegen.templates import Template

TEMPLATES: dict[str, Template] = {
    "sum": "tf.reduce_sum({x}, {axis}, keepdims={keepdims})",
    "mean": "tf.reduce_mean({x}, {axis}, keepdims={keepdims})",
}
