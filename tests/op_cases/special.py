"""Elementwise ops beyond arithmetic: circular, hyperbolic and special functions, and rounding."""

import numpy as np
import torch
from scipy import special

from op_cases.common import SCALAR, P, X, Y, by_torch, case
from refgrad_helpers import values

INSIDE_ONE = X / 2
BETWEEN_POLES = np.array([-2.4, -0.6, 0.5, 1.1, 3.7])
BY_NUMPY = {
    "acos": INSIDE_ONE,
    "acosh": 1 + P,
    "asin": INSIDE_ONE,
    "asinh": X,
    "atan": X,
    "atanh": INSIDE_ONE,
    "ceil": X,
    "cosh": X,
    "exp2": X,
    "log10": P,
    "log2": P,
    "round": X,
    "sinc": X,
    "sinh": X,
    "tan": INSIDE_ONE,
    "trunc": X,
}
BY_TORCH = {"digamma": BETWEEN_POLES, "erfinv": INSIDE_ONE, "i0": X, "i1": X, "logit": P / 2}


def cases():
    for name, x in BY_NUMPY.items():
        yield case(name, getattr(np, name), x)
    for name, x in BY_TORCH.items():
        yield case(name, by_torch(getattr(torch.special, name)), x)
    for name in ("copysign", "fmax", "fmin", "fmod", "hypot", "remainder"):
        yield case(name, getattr(np, name), 3 * X, values(3))
    yield case("lgamma", by_torch(torch.lgamma), BETWEEN_POLES)
    yield case("logit", by_torch(torch.logit), X, eps=0.1)
    yield case("xlogy", special.xlogy, values(3), P)
    yield case("ldexp", np.ldexp, X, np.array([3, 0, -3]))
    yield case("lerp", by_torch(torch.lerp), X, values(2, 1), Y)
    yield case("masked_fill", by_torch(torch.masked_fill), X, np.array([True, False, True]), SCALAR)
