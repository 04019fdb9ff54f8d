"""Elementwise ops."""

from gradspec.codegen.templates import OPERATORS, Assembled, Code, Template, for_each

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


def _interp(
    x: Code,
    xp: Code,
    fp: Code,
    left: Code | None,
    right: Code | None,
    period: float | None,
    extrapolate: str,
) -> str:
    # Docs: `xp` is sorted. With a period, JAX sorts it after wrapping it.
    points = f"{xp}, {fp}" if period else f"*lax.sort_key_val({xp}, {fp})"
    below = "'extrapolate'" if extrapolate in ("left", "both") else left
    above = "'extrapolate'" if extrapolate in ("right", "both") else right
    return f"jnp.interp({x}, {points}, left={below}, right={above}, period={period})"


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
    **for_each("cbrt deg2rad rad2deg", "jnp.{op}({x})"),
    **for_each("entr erfcx i0e i1e ndtr ndtri", "jax.scipy.special.{op}({x})"),
    **for_each("gammainc gammaincc", "jax.scipy.special.{op}({a}, {x})"),
    # The docs state the length of the asymptotic series. The default is too short for float64.
    "log_ndtr": "jax.scipy.special.log_ndtr({x}, series_order=8)",
    "betaln": "jax.scipy.special.betaln({a}, {b})",
    "multigammaln": "jax.scipy.special.multigammaln({x}, {p})",
    "polygamma": "jax.scipy.special.polygamma({n}, {x})",
    "logaddexp2": "jnp.logaddexp2({x}, {y})",
    "nan_to_num": "jnp.nan_to_num({x}, nan={nan}, posinf={posinf}, neginf={neginf})",
    "frac": "jnp.modf({x})[0]",
    "polyval": "jnp.polyval({p}, {x})",
    "interp": _interp,
    "addcmul": Assembled("{x} + {value} * {tensor1} * {tensor2}"),
    "addcdiv": Assembled("{x} + {value} * {tensor1} / {tensor2}"),
}
