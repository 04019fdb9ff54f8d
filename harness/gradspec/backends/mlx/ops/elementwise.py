"""Elementwise ops."""

from gradspec.codegen.templates import OPERATORS, Assembled, Code, Template, for_each
from gradspec.errors import Unsupported

_UNARY = (
    "abs acos acosh asin asinh atan atanh ceil cos cosh erf erfinv exp expm1 floor log log10 log1p "
    "log2 negative reciprocal round rsqrt sign sin sinh sqrt square stop_gradient tan tanh trunc"
)


def _clip(x: Code, min: Code | None, max: Code | None) -> str:
    if min is None and max is None:
        # Docs: at least one of the two "cannot be None".
        raise Unsupported("mx.clip needs at least one bound")
    return f"mx.clip({x}, {min}, {max})"


TEMPLATES: dict[str, Template] = {
    **for_each(_UNARY, "mx.{op}({x})"),
    **for_each("atan2 logaddexp maximum minimum remainder", "mx.{op}({x}, {y})"),
    **OPERATORS,
    "deg2rad": "mx.radians({x})",
    "rad2deg": "mx.degrees({x})",
    "clip": _clip,
    "where": "mx.where({condition}, {x}, {y})",
    "nan_to_num": "mx.nan_to_num({x}, nan={nan}, posinf={posinf}, neginf={neginf})",
    "masked_fill": Assembled("mx.where({mask}, {value}, {x})"),
    "exp2": Assembled("mx.power(2, {x})"),
    "frac": Assembled("{x} - mx.trunc({x})"),
    "addcmul": Assembled("{x} + {value} * {tensor1} * {tensor2}"),
    "addcdiv": Assembled("{x} + {value} * {tensor1} / {tensor2}"),
}
