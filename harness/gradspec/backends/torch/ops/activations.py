"""Activations."""

from gradspec.codegen.templates import Template, for_each

TEMPLATES: dict[str, Template] = {
    **for_each("hardsigmoid hardswish mish relu6 selu silu softsign tanhshrink", "F.{op}({x})"),
    "prelu": "F.prelu({x}, {weight})",
    "rrelu": "F.rrelu({x}, {lower}, {upper}, {training})",
    **for_each("celu elu", "F.{op}({x}, {alpha})"),
    "hardtanh": "F.hardtanh({x}, {min_val}, {max_val})",
    **for_each("hardshrink softshrink", "F.{op}({x}, {lambd})"),
    "log_sigmoid": "F.logsigmoid({x})",
    "glu": "F.glu({x}, {axis})",
    "leaky_relu": "F.leaky_relu({x}, {negative_slope})",
    "gelu": "F.gelu({x}, approximate={approximate})",
    "softplus": "F.softplus({x}, {beta}, {threshold})",
    **for_each("softmax log_softmax", "torch.{op}({x}, {axis})"),
    **for_each("relu sigmoid", "torch.{op}({x})"),
    "threshold": "F.threshold({x}, {threshold}, {value})",
    "softmin": "F.softmin({x}, {axis})",
}
