"""Elementwise ops."""

import math

from gradspec.codegen.templates import OPERATORS, Assembled, Code, Template, for_each, horner

_UNARY = (
    "abs acos acosh asin asinh atan atanh ceil cos cosh erf exp exp2 floor log log10 log2 "
    "reciprocal round rsqrt sign sin sinh sqrt square tan tanh trunc"
)


def _clip(x: Code, min: Code | None, max: Code | None) -> str:
    return f"{x}.clip({min and min.plain}, {max and max.plain})"


def _ignoring_nan(name: str) -> Template:
    first, second = "{x}.isnan().where({y}, {x})", "{y}.isnan().where({x}, {y})"
    return Assembled(f"{first}.{name}({second})")


TEMPLATES: dict[str, Template] = {
    **for_each(_UNARY, "{x}.{op}()"),
    **for_each("copysign fmod logaddexp maximum minimum", "{x}.{op}({y.plain})"),
    **OPERATORS,
    "negative": "{x}.neg()",
    "remainder": "{x}.mod({y.plain})",
    "fmax": _ignoring_nan("maximum"),
    "fmin": _ignoring_nan("minimum"),
    "lerp": "{x}.lerp({y.plain}, {weight.plain})",
    "masked_fill": "{x}.masked_fill({mask}, {value.plain})",
    "clip": _clip,
    "where": "{condition}.where({x}, {y.plain})",
    "stop_gradient": "{x}.detach()",
    "addcmul": Assembled("{x} + {value} * {tensor1} * {tensor2}"),
    "addcdiv": Assembled("{x} + {value} * {tensor1} / {tensor2}"),
    "deg2rad": Assembled(f"{{x}} * {math.pi / 180}"),
    "rad2deg": Assembled(f"{{x}} * {180 / math.pi}"),
    "frac": Assembled("{x} - {x}.trunc()"),
    "polyval": Assembled(horner),
}
