"""The parts of complex numbers, and the ways to build complex numbers from real ones."""

import math

import numpy as np

from refgrad.core import is_complex
from refgrad.ops.define import op
from refgrad.ops.facts import Interval
from refgrad.ops.shape.basic import stack, unstack
from refgrad.primitives.elementwise import atan2, cos, equal, sin, where, widest, without_slope
from refgrad.primitives.parts import conjugate, from_parts, imaginary_part, real_part
from refgrad.primitives.structure import stretch
from refgrad.tensors import Tensor


@op(pointwise=True, reinterprets=True)
def conj(x: Tensor) -> Tensor:
    return conjugate(x)


@op(pointwise=True, reinterprets=True)
def real(x: Tensor) -> Tensor:
    return real_part(x)


@op(pointwise=True, reinterprets=True)
def imag(x: Tensor) -> Tensor:
    return imaginary_part(x)


@op(pointwise=True, result_range=Interval(-math.pi, math.pi))
def angle(x: Tensor) -> Tensor:
    """Return the phase. It jumps at 0, and across the negative real axis."""
    if is_complex(x.dtype):
        return atan2(imaginary_part(x), real_part(x))
    return where(x < 0, math.pi, 0 * without_slope(widest(x), equal(x, 0)))


@op(pointwise=True, takes_complex=False, gives_complex=True)
def complex(x: Tensor, y: Tensor) -> Tensor:
    """Return `x + iy`."""
    shape = np.broadcast_shapes(x.shape, y.shape)
    return from_parts(stretch(widest(x), shape), stretch(widest(y), shape))


@op(pointwise=True, takes_complex=False, gives_complex=True)
def polar(radius: Tensor, phase: Tensor) -> Tensor:
    return from_parts(radius * cos(phase), radius * sin(phase))


@op(reinterprets=True)
def view_as_real(x: Tensor) -> Tensor:
    """Put the real and the imaginary part along a new last axis."""
    if not is_complex(x.dtype):
        raise ValueError(f"expected complex numbers, not dtype {x.dtype}")
    parts: Tensor = stack([real_part(x), imaginary_part(x)], axis=-1)
    return parts


@op(takes_complex=False, gives_complex=True, reinterprets=True)
def view_as_complex(x: Tensor) -> Tensor:
    if x.shape[-1:] != (2,):
        raise ValueError(f"the last axis must have size 2, not that of shape {x.shape}")
    return from_parts(*unstack(widest(x), axis=-1))
