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
    ldexp lerp special.i1 special.xlog1py deg2rad rad2deg frac logaddexp2 special.entr special.erfcx
    special.i0e special.i1e special.log_ndtr special.ndtr special.ndtri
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
    "igamma": "gammainc",
    "igammac": "gammaincc",
}


def _scaled(op):
    return Translation(op, lambda f, x, y, alpha=1: f(x, y if alpha == 1 else y * alpha))


def _with_options(op):
    return Translation(op, lambda f, *inputs, **options: f(*inputs, **options))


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
    **{op: _with_options(op) for op in ("addcdiv", "addcmul", "nan_to_num")},
    **{f"mvlgamma.mvlgamma_p_{p}": named("multigammaln", "p") for p in (1, 3, 5)},
    **{f"polygamma.polygamma_n_{n}": named("polygamma", "n") for n in range(5)},
}
