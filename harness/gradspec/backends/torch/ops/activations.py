"""Activations."""

from gradspec.codegen.templates import Template

_SAME_NAME = "hardsigmoid hardswish mish relu6 selu softsign tanhshrink"

TEMPLATES: dict[str, Template] = {
    **{op: f"F.{op}({{x}})" for op in _SAME_NAME.split()},
    "prelu": "F.prelu({x}, {weight})",
    "rrelu": "F.rrelu({x}, {lower}, {upper}, {training})",
    "celu": "F.celu({x}, {alpha})",
    "hardtanh": "F.hardtanh({x}, {min_val}, {max_val})",
    "hardshrink": "F.hardshrink({x}, {lambd})",
    "softshrink": "F.softshrink({x}, {lambd})",
    "log_sigmoid": "F.logsigmoid({x})",
    "glu": "F.glu({x}, {axis})",
    "leaky_relu": "F.leaky_relu({x}, {negative_slope})",
    "elu": "F.elu({x}, {alpha})",
    "gelu": "F.gelu({x}, approximate={approximate})",
    "silu": "F.silu({x})",
    "softplus": "F.softplus({x}, {beta}, {threshold})",
    "softmax": "torch.softmax({x}, {axis})",
    "log_softmax": "torch.log_softmax({x}, {axis})",
    "relu": "torch.relu({x})",
    "sigmoid": "torch.sigmoid({x})",
}
