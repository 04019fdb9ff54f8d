"""Activations."""

from gradspec.backends.templates import Template

TEMPLATES: dict[str, Template] = {
    "relu": "jax.nn.relu({x})",
    "leaky_relu": "jax.nn.leaky_relu({x}, {negative_slope})",
    "elu": "jax.nn.elu({x}, {alpha})",
    "gelu": lambda x, approximate: f"jax.nn.gelu({x}, approximate={approximate == 'tanh'})",
    "sigmoid": "jax.nn.sigmoid({x})",
    "silu": "jax.nn.silu({x})",
    "softplus": "jax.nn.softplus({x})",
    "softmax": "jax.nn.softmax({x}, {axis})",
    "log_softmax": "jax.nn.log_softmax({x}, {axis})",
}
