"""Activations."""

from gradspec.codegen.templates import Assembled, Template, for_each

_SAME_NAME = "hardswish log_sigmoid mish relu relu6 selu sigmoid silu softsign tanhshrink"

TEMPLATES: dict[str, Template] = {
    **for_each(_SAME_NAME, "F.{op}({x})"),
    "prelu": "F.prelu({x}, {weight}, 'NCHW')",
    "rrelu": "F.rrelu({x}, {lower}, {upper}, {training})",
    **for_each("celu elu", "F.{op}({x}, {alpha})"),
    "hardsigmoid": "F.hardsigmoid({x}, 1 / 6, 0.5)",
    "hardtanh": "F.hardtanh({x}, {min_val}, {max_val})",
    **for_each("hardshrink softshrink", "F.{op}({x}, {lambd})"),
    **for_each("glu softmax log_softmax", "F.{op}({x}, {axis})"),
    "leaky_relu": "F.leaky_relu({x}, {negative_slope})",
    "gelu": lambda x, approximate: f"F.gelu({x}, approximate={approximate == 'tanh'})",
    "softplus": "F.softplus({x}, {beta}, {threshold})",
    "threshold": "F.thresholded_relu({x}, {threshold}, {value})",
    "softmin": Assembled("F.softmax(-{x}, {axis})"),
}
