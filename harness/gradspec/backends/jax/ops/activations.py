"""Activations."""

from gradspec.backends.jax.ops.layers import random_key
from gradspec.codegen.templates import Code, Template, assembled

HELPERS = (
    """\
@jax.jit
def assembled_tanhshrink(x):
    return x - jnp.tanh(x)""",
    """\
@jax.jit(static_argnames=("lambd", "soft"))
def assembled_shrink(x, lambd, soft):
    outside = x - jnp.sign(x) * lambd if soft else x
    return jnp.where(jnp.abs(x) > lambd, outside, 0) if lambd else x""",
)


def _prelu(x: Code, weight: Code) -> str:
    shape = () if weight.shape in ((), (1,)) else (*weight.shape, *[1] * (x.ndim - 2))
    return f"jax.nn.leaky_relu({x}, {weight}.reshape({shape}))"


def _rrelu(x: Code, lower: float, upper: float, training: bool) -> str:
    drawn = f"jax.random.uniform({random_key(x)}, {x.shape}, {x}.dtype, {lower}, {upper})"
    return f"jax.nn.leaky_relu({x}, {drawn if training else (lower + upper) / 2})"


TEMPLATES: dict[str, Template] = {
    "relu": "jax.nn.relu({x})",
    "leaky_relu": "jax.nn.leaky_relu({x}, {negative_slope})",
    "elu": "jax.nn.elu({x}, {alpha})",
    "gelu": lambda x, approximate: f"jax.nn.gelu({x}, approximate={approximate == 'tanh'})",
    "sigmoid": "jax.nn.sigmoid({x})",
    "silu": "jax.nn.silu({x})",
    "softplus": "jax.nn.softplus({x})",
    "relu6": "jax.nn.relu6({x})",
    "celu": "jax.nn.celu({x}, {alpha})",
    "selu": "jax.nn.selu({x})",
    "mish": "jax.nn.mish({x})",
    "softsign": "jax.nn.soft_sign({x})",
    "log_sigmoid": "jax.nn.log_sigmoid({x})",
    "hardsigmoid": "jax.nn.hard_sigmoid({x})",
    "hardswish": "jax.nn.hard_swish({x})",
    "hardtanh": "jax.nn.hard_tanh({x})",
    "glu": "jax.nn.glu({x}, {axis})",
    "prelu": assembled(_prelu),
    "rrelu": assembled(_rrelu),
    "hardshrink": assembled("assembled_shrink({x}, {lambd}, soft=False)"),
    "softshrink": assembled("assembled_shrink({x}, {lambd}, soft=True)"),
    "tanhshrink": assembled("assembled_tanhshrink({x})"),
    "softmax": "jax.nn.softmax({x}, {axis})",
    "log_softmax": "jax.nn.log_softmax({x}, {axis})",
}
