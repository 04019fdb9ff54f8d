import numpy as np

import refgrad as rg
from against_opinfo.translation import (
    Translation,
    named,
    plain,
)

_SAME_NAME = """
    abs acos acosh asin asinh atan atanh ceil cos cosh digamma erf erfc erfinv exp exp2 expm1 floor
    i0 lgamma log log10 log1p log2 reciprocal round rsqrt sign sin sinc sinh sqrt square tan
    tanh trunc atan2 copysign fmax fmin fmod hypot logaddexp maximum minimum remainder xlogy pow
    ldexp lerp special.i1 special.xlog1py
"""
_OTHER_NAME = {
    "neg": "negative",
    "mul": "multiply",
    "div.no_rounding_mode": "divide",
    "true_divide": "divide",
    "float_power": "pow",
    "max.binary": "maximum",
    "min.binary": "minimum",
    "clamp": "clip",
    "clamp_min": "clip",
}


def _scaled(op):
    return Translation(op, lambda f, x, y, alpha=1: f(x, y if alpha == 1 else y * alpha))


def _masked_fill(function, x, mask, value):
    return function(rg.broadcast_to(x, shape=np.broadcast_shapes(x.shape, mask.shape)), mask, value)


TRANSLATIONS = {
    **{name: plain(name.rpartition(".")[2]) for name in _SAME_NAME.split()},
    **{name: plain(op) for name, op in _OTHER_NAME.items()},
    "add": _scaled("add"),
    "sub": _scaled("subtract"),
    "clamp_max": named("clip", "max"),
    "masked_fill": Translation("masked_fill", _masked_fill),
    "logit": named("logit", "eps"),
    "where": Translation("where", lambda f, x, condition, y: f(condition, x, y)),
}
