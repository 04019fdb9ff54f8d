"""The discrete Fourier transform along the last axis, with no scaling."""

import numpy as np

from refgrad.core import Arithmetic, Array, OnComplex, Primitive
from refgrad.primitives.elementwise import convert
from refgrad.sharding.layout import subscripts
from refgrad.tensors import Tensor, apply


def _transform(x: Array, *, sign: int) -> Array:
    return np.fft.fft(x) if sign < 0 else np.fft.ifft(x, norm="forward")


# Its matrix is symmetric, so it is its own transpose.
FOURIER: Primitive = Primitive(
    "fourier",
    _transform,
    vjp=[lambda g, sign: apply(FOURIER, g, sign=sign)],
    layout=subscripts("_->_", (0,)),
    arithmetic=Arithmetic.ROUNDS,
    on_complex=OnComplex.HOLOMORPHIC,
    shape=lambda x, sign: x,
)


def fourier(x: Tensor, sign: int) -> Tensor:
    """Return the sums of `x[j] * exp(sign * 2 pi i j k / n)` over `j`, for each `k`."""
    return apply(FOURIER, convert(x, np.complex128), sign=sign)
