"""Activations."""

from gradspec.backends.templates import Template

TEMPLATES: dict[str, Template] = {
    "leaky_relu": "F.leaky_relu({x}, {negative_slope})",
    "elu": "F.elu({x}, {alpha})",
    "gelu": "F.gelu({x}, approximate={approximate})",
    "silu": "F.silu({x})",
    "softplus": "F.softplus({x}, {beta}, {threshold})",
    "softmax": "torch.softmax({x}, {axis})",
    "log_softmax": "torch.log_softmax({x}, {axis})",
}
