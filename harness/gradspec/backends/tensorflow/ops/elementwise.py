"""Elementwise ops."""

from gradspec.codegen.templates import OPERATORS, Template, for_each

TEMPLATES: dict[str, Template] = {
    **OPERATORS,
    **for_each("abs sin cos tanh exp log sqrt square negative", "tf.math.{op}({x})"),
    "stop_gradient": "tf.stop_gradient({x})",
    "where": "tf.where({condition}, {x}, {y})",
}
