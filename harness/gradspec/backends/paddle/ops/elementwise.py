"""Elementwise ops."""

from gradspec.codegen.source import literal
from gradspec.codegen.templates import OPERATORS, Assembled, Code, Template, for_each, horner
from gradspec.errors import Unsupported


def _ldexp(x: Code, exponent: Code) -> str:
    if x.is_half:
        # Docs: `x` cannot have a half dtype, and the result is float32 or float64.
        raise Unsupported("paddle.ldexp documents a result in float32 or float64")
    return f"paddle.ldexp({x}, {exponent})"


def _clip(x: Code, min: Code | None, max: Code | None) -> str:
    if any(bound is not None and bound.ndim for bound in (min, max)):
        # Docs: a bound is a number or "a 0-D Tensor".
        raise Unsupported("paddle.clip takes bounds of rank 0 only")
    return f"paddle.clip({x}, {min and min.plain}, {max and max.plain})"


def _incomplete_gamma(name: str) -> Template:
    def call(a: Code, x: Code) -> str:
        if a.shape != x.shape:
            # Unlike those of Paddle's arithmetic, its docs do not offer broadcasting.
            raise Unsupported(f"paddle.{name} takes two tensors of one shape")
        return f"paddle.{name}({a}, {x})"

    return call


def _nan_to_num(x: Code, nan: float, posinf: float | None, neginf: float | None) -> str:
    if x.is_half:
        # Docs: "the data type is float32, float64". An assertion without a message enforces that.
        raise Unsupported("paddle.nan_to_num takes float32 and float64")
    return f"paddle.nan_to_num({x}, {', '.join(map(literal, (nan, posinf, neginf)))})"


_SAME_NAME = (
    "abs acos acosh asin asinh atan atanh ceil cos cosh digamma erf erfinv exp expm1 floor i0 i1 "
    "lgamma log log10 log1p log2 negative reciprocal round rsqrt sin sinc sinh sqrt square "
    "tan tanh trunc"
)
_SAME_NAME_BINARY = "atan2 copysign fmax fmin hypot logaddexp maximum minimum remainder"


TEMPLATES: dict[str, Template] = {
    "sign": lambda x: f"paddle.{'sgn' if x.is_complex else 'sign'}({x})",
    **for_each(_SAME_NAME, "paddle.{op}({x})"),
    **OPERATORS,
    **for_each(_SAME_NAME_BINARY, "paddle.{op}({x}, {y})"),
    "exp2": Assembled("paddle.pow(paddle.full_like({x}, 2), {x})"),
    "fmod": Assembled("{x} - {y} * paddle.trunc({x} / {y}).detach()"),
    # At (0, 0), the logarithm is taken of 1. Paddle's == would also match tiny numbers.
    "xlogy": Assembled("{x} * paddle.log({y} + ({x}.abs() + {y}.abs() <= 0).astype({y}.dtype))"),
    # Likewise at (0, -1).
    "xlog1py": Assembled(
        "{x} * paddle.log1p({y} + ({x}.abs() + ({y} + 1).abs() <= 0).astype({y}.dtype))"
    ),
    "logit": "paddle.logit({x}, {eps})",
    "ldexp": _ldexp,
    "lerp": "paddle.lerp({x}, {y}, {weight})",
    "masked_fill": "paddle.masked_fill({x}, {mask}, {value})",
    "clip": _clip,
    "where": "paddle.where({condition}, {x}, {y})",
    "stop_gradient": "{x}.detach()",
    **for_each("deg2rad frac i0e i1e rad2deg", "paddle.{op}({x})"),
    **{name: _incomplete_gamma(name) for name in ("gammainc", "gammaincc")},
    "multigammaln": "paddle.multigammaln({x}, {p})",
    "polygamma": "paddle.polygamma({x}, {n})",
    "nan_to_num": _nan_to_num,
    "addcmul": Assembled("{x} + {value} * {tensor1} * {tensor2}"),
    "addcdiv": Assembled("{x} + {value} * {tensor1} / {tensor2}"),
    "ndtr": Assembled("(1 + paddle.erf({x} * 0.5**0.5)) / 2"),
    "polyval": Assembled(horner),
}
