"""Rounding to whole numbers, and the remainder of a division."""

from typing import Any

import numpy as np

from refgrad.core import Arithmetic, Array
from refgrad.primitives.elementwise import elementwise


def _distance_to_a_jump(x: Array, y: Array) -> list[Any]:
    left_over = np.abs(np.fmod(x, y))
    ahead = np.abs(y) - left_over
    gap = np.where(np.abs(x) < np.abs(y), ahead, np.minimum(left_over, ahead))
    return [gap, gap / np.maximum(np.abs(x / y), 1)]


nearest = elementwise("nearest", lambda x: np.rint(x), None, arithmetic=Arithmetic.DECIDES)
trunc = elementwise("trunc", lambda x: np.trunc(x), None, arithmetic=Arithmetic.DECIDES)
# x / y can round up to a whole number, as 1 / 0.1 does, so the quotient comes from the result.
fmod = elementwise(
    "fmod",
    lambda x, y: np.fmod(x, y),
    lambda g: g,
    lambda g, x, y, out: -g * nearest((x - out) / y),
    reach=_distance_to_a_jump,
)
