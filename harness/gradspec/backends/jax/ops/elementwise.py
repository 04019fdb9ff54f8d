"""Elementwise ops."""

from gradspec.codegen.templates import OPERATORS, Template, assembled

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
_SPECIAL = "digamma erf erfc erfinv i0 i1 logit"

TEMPLATES: dict[str, Template] = {
    **{op: f"jnp.{op}({{x}})" for op in _UNARY.split()},
    **{op: f"jnp.{op}({{x}}, {{y}})" for op in _BINARY.split()},
    **{op: f"jax.scipy.special.{op}({{x}})" for op in _SPECIAL.split()},
    **OPERATORS,
    "rsqrt": "lax.rsqrt({x})",
    "lgamma": "lax.lgamma({x})",
    "xlogy": "jax.scipy.special.xlogy({x}, {y})",
    "ldexp": "jnp.ldexp({x}, {exponent})",
    "lerp": assembled("assembled_lerp({x}, {y}, {weight})"),
    "masked_fill": assembled("jnp.where({mask}, {value}, {x})"),
    "clip": "jnp.clip({x}, {min}, {max})",
    "where": "jnp.where({condition}, {x}, {y})",
    "stop_gradient": "lax.stop_gradient({x})",
}
