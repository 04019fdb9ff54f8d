"""Activations."""

from gradspec.backends.templates import Template

TEMPLATES: dict[str, Template] = {
    "leaky_relu": "F.leaky_relu({x}, {negative_slope})",
    "elu": "F.elu({x}, {alpha})",
    "gelu": lambda x, approximate: f"F.gelu({x}, approximate={approximate == 'tanh'})",
    "silu": "F.silu({x})",
    "softplus": "F.softplus({x}, {beta}, {threshold})",
    "softmax": "F.softmax({x}, {axis})",
    "log_softmax": "F.log_softmax({x}, {axis})",
}
