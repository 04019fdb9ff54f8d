"""Elementwise ops."""

from gradspec.codegen.templates import OPERATORS, Assembled, Template, for_each

HELPERS = (
    """\
@jax.jit
def assembled_lerp(x, y, weight):
    start = assembled_wide(x)
    return (start + weight * (y - start)).astype(x.dtype)""",
)

_UNARY = (
    "abs acos acosh asin asinh atan atanh ceil cos cosh exp exp2 expm1 floor log log10 log1p log2 "
    "negative reciprocal round sign sin sinc sinh sqrt square tan tanh trunc"
)
_BINARY = "atan2 copysign fmax fmin fmod hypot logaddexp maximum minimum remainder"

TEMPLATES: dict[str, Template] = {
    **for_each(_UNARY, "jnp.{op}({x})"),
    **for_each(_BINARY, "jnp.{op}({x}, {y})"),
    **for_each("digamma erf erfc erfinv i0 i1 logit", "jax.scipy.special.{op}({x})"),
    **OPERATORS,
    **for_each("rsqrt lgamma stop_gradient", "lax.{op}({x})"),
    "xlogy": "jax.scipy.special.xlogy({x}, {y})",
    "xlog1py": "jax.scipy.special.xlog1py({x}, {y})",
    "ldexp": "jnp.ldexp({x}, {exponent})",
    "lerp": Assembled("assembled_lerp({x}, {y}, {weight})"),
    "masked_fill": Assembled("jnp.where({mask}, {value}, {x})"),
    "clip": "jnp.clip({x}, {min}, {max})",
    "where": "jnp.where({condition}, {x}, {y})",
}
