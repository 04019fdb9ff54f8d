"""The cube root, and the inverse of the normal distribution function."""

import math

import numpy as np
import scipy  # It loads `special`, which is slow, only when that is used.

from refgrad.primitives.elementwise import elementwise, exp

# A power of 1 / 3 would scale the rounding of its exponent by log(x).
cbrt = elementwise(
    "cbrt",
    lambda x: np.cbrt(x),
    lambda g, out: g / (3 * out * out),
    reach=lambda x: [np.abs(x)],
)
# erfinv(2 * x - 1) would lose a small x.
ndtri = elementwise(
    "ndtri",
    lambda x: scipy.special.ndtri(x),
    lambda g, out: g * exp(out * out / 2) * math.sqrt(2 * math.pi),
    reach=lambda x: [np.minimum(x, 1 - x)],
)
