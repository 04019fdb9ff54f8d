"""Elementwise ops."""

from functools import partial

import numpy as np

from gradspec.backends.tensorflow.ops.casts import narrowed, widened
from gradspec.backends.tensorflow.ops.shape import KERAS, NUMPY, broadcast
from gradspec.codegen.templates import OPERATORS, Assembled, Code, Template, for_each
from gradspec.errors import Unsupported

_UNARY = (
    "abs acos acosh asin asinh atan atanh ceil cos cosh digamma erf erfc erfinv exp expm1 floor "
    "lgamma log log1p ndtri negative reciprocal round rsqrt sign sin sinh sqrt square tan tanh"
)
_LIKE_NUMPY = "cbrt deg2rad rad2deg exp2 log2 log10 sinc hypot logaddexp logaddexp2"


def _like_numpy(name: str, x: Code, y: Code | None = None) -> str:
    if x.dtype == "bfloat16":
        # It has only NumPy's dtypes, and converts any other to float64.
        raise Unsupported(f"{NUMPY} has no bfloat16")
    return f"{NUMPY}.{name}({x}{f', {y}' if y else ''})"


def _clip(x: Code, min: Code | None, max: Code | None) -> str:
    if min and max:
        # Docs: the bounds broadcast to the shape of `x`, and not the other way.
        shape = np.broadcast_shapes(x.shape, min.shape, max.shape)
        return f"tf.clip_by_value({broadcast(x, shape)}, {min}, {max})"
    return f"tf.maximum({x}, {min})" if min else f"tf.minimum({x}, {max})" if max else x


def _lerp(x: Code, y: Code, weight: Code) -> str:
    return narrowed(f"{widened(x)} + {widened(weight)} * ({widened(y)} - {widened(x)})", x)


def _betaln(a: Code, b: Code) -> str:
    shape = np.broadcast_shapes(a.shape, b.shape)
    return f"tf.math.lbeta(tf.stack([{broadcast(a, shape)}, {broadcast(b, shape)}], -1))"


TEMPLATES: dict[str, Template] = {
    **OPERATORS,
    **for_each(_UNARY, "tf.math.{op}({x})"),
    **for_each("atan2 maximum minimum xlogy xlog1py", "tf.math.{op}({x}, {y})"),
    **for_each("i0 i1 i0e i1e", "tf.math.bessel_{op}({x})"),
    "remainder": "tf.math.floormod({x}, {y})",
    "gammainc": "tf.math.igamma({a}, {x})",
    "gammaincc": "tf.math.igammac({a}, {x})",
    "polygamma": "tf.math.polygamma(tf.constant({n}, {x}.dtype), {x})",
    "betaln": _betaln,
    "stop_gradient": "tf.stop_gradient({x})",
    "where": "tf.where({condition}, {x}, {y})",
    "clip": _clip,
    **{op: partial(_like_numpy, op) for op in _LIKE_NUMPY.split()},
    "polyval": NUMPY + ".polyval({p}, {x})",
    **for_each("copysign fmax fmin fmod", KERAS + ".{op}({x}, {y})"),
    "trunc": KERAS + ".trunc({x})",
    "ldexp": KERAS + ".ldexp({x}, {exponent})",
    "nan_to_num": KERAS + ".nan_to_num({x}, nan={nan}, posinf={posinf}, neginf={neginf})",
    "lerp": Assembled(_lerp),
    "masked_fill": Assembled("tf.where({mask}, {value}, {x})"),
    "frac": Assembled("{x} - " + KERAS + ".trunc({x})"),
    "ndtr": Assembled("tf.math.erfc({x} * -(0.5**0.5)) / 2"),
    "addcmul": Assembled("{x} + {value} * {tensor1} * {tensor2}"),
    "addcdiv": Assembled("{x} + {value} * {tensor1} / {tensor2}"),
}
