"""Activations."""

from gradspec.codegen.templates import Template

_SAME_NAME = "hardswish log_sigmoid mish relu6 selu softsign tanhshrink"

TEMPLATES: dict[str, Template] = {
    **{op: f"F.{op}({{x}})" for op in _SAME_NAME.split()},
    "prelu": "F.prelu({x}, {weight}, 'NCHW')",
    "rrelu": "F.rrelu({x}, {lower}, {upper}, {training})",
    "celu": "F.celu({x}, {alpha})",
    "hardsigmoid": "F.hardsigmoid({x}, 1 / 6, 0.5)",
    "hardtanh": "F.hardtanh({x}, {min_val}, {max_val})",
    "hardshrink": "F.hardshrink({x}, {lambd})",
    "softshrink": "F.softshrink({x}, {lambd})",
    "glu": "F.glu({x}, {axis})",
    "leaky_relu": "F.leaky_relu({x}, {negative_slope})",
    "elu": "F.elu({x}, {alpha})",
    "gelu": lambda x, approximate: f"F.gelu({x}, approximate={approximate == 'tanh'})",
    "silu": "F.silu({x})",
    "softplus": "F.softplus({x}, {beta}, {threshold})",
    "softmax": "F.softmax({x}, {axis})",
    "log_softmax": "F.log_softmax({x}, {axis})",
    "relu": "F.relu({x})",
    "sigmoid": "F.sigmoid({x})",
}
