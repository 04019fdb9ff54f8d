"""Activations."""

from gradspec.backends.jax.ops.layers import random_key
from gradspec.codegen.templates import Assembled, Code, Template, for_each, per_channel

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


def _rrelu(x: Code, lower: float, upper: float, training: bool) -> str:
    drawn = f"jax.random.uniform({random_key(x)}, {x.shape}, {x}.dtype, {lower}, {upper})"
    return f"jax.nn.leaky_relu({x}, {drawn if training else f'({lower} + {upper}) / 2'})"


TEMPLATES: dict[str, Template] = {
    **for_each("relu sigmoid silu softplus relu6 selu mish log_sigmoid", "jax.nn.{op}({x})"),
    "leaky_relu": "jax.nn.leaky_relu({x}, {negative_slope})",
    **for_each("elu celu", "jax.nn.{op}({x}, {alpha})"),
    "gelu": lambda x, approximate: f"jax.nn.gelu({x}, approximate={approximate == 'tanh'})",
    "softsign": "jax.nn.soft_sign({x})",
    "hardsigmoid": "jax.nn.hard_sigmoid({x})",
    "hardswish": "jax.nn.hard_swish({x})",
    "hardtanh": "jax.nn.hard_tanh({x})",
    **for_each("glu softmax log_softmax", "jax.nn.{op}({x}, {axis})"),
    "prelu": Assembled(lambda x, weight: f"jax.nn.leaky_relu({x}, {per_channel(x, weight)})"),
    "rrelu": Assembled(_rrelu),
    "hardshrink": Assembled("assembled_shrink({x}, {lambd}, soft=False)"),
    "softshrink": Assembled("assembled_shrink({x}, {lambd}, soft=True)"),
    "tanhshrink": Assembled("assembled_tanhshrink({x})"),
    "threshold": Assembled("jnp.where({x} > {threshold}, {x}, {value})"),
    "softmin": Assembled("jax.nn.softmax(-{x}, {axis})"),
}
