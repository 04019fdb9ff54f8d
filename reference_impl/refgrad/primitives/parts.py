"""The primitives that lead from real numbers to complex ones and back. None is holomorphic."""

from collections.abc import Callable

import numpy as np

from refgrad.core import Arithmetic, Array, OnComplex, Primitive, is_complex
from refgrad.sharding.layout import subscripts
from refgrad.tensors import CONJUGATE, Tensor, apply


def _joined(x: Array, y: Array) -> Array:
    # x + 1j * y would turn an infinite y into NaN, and lose the sign of a zero.
    result = np.empty(np.broadcast_shapes(x.shape, y.shape), np.result_type(x, np.complex64))
    result.real, result.imag = x, y
    return result


def _zeros(like: Tensor) -> Array:
    return np.zeros(like.shape, like.dtype)


JOIN = Primitive(
    "join",
    _joined,
    vjp=[lambda g: real_part(g), lambda g: imaginary_part(g)],
    layout=subscripts(",->", (0, 1)),
    arithmetic=Arithmetic.MOVES,
    shape=lambda x, y: x,
    gives="complex",
)
REAL = Primitive(
    "real",
    lambda x: x.real,
    vjp=[lambda g: apply(JOIN, g, _zeros(g))],
    layout=subscripts("->", (0,)),
    arithmetic=Arithmetic.MOVES,
    shape=lambda x: x,
    on_complex=OnComplex.OWN_RULES,
    gives="real",
)
IMAGINARY = Primitive(
    "imaginary",
    lambda x: x.imag,
    vjp=[lambda g: apply(JOIN, _zeros(g), g)],
    layout=subscripts("->", (0,)),
    arithmetic=Arithmetic.MOVES,
    shape=lambda x: x,
    on_complex=OnComplex.OWN_RULES,
    gives="real",
)


def real_part(x: Tensor) -> Tensor:
    return apply(REAL, x) if is_complex(x.dtype) else x


def imaginary_part(x: Tensor) -> Tensor:
    return apply(IMAGINARY, x) if is_complex(x.dtype) else Tensor(_zeros(x))


def conjugate(x: Tensor) -> Tensor:
    return apply(CONJUGATE, x) if is_complex(x.dtype) else x


def from_parts(real: Tensor, imaginary: Tensor) -> Tensor:
    """Join two real tensors of one shape and dtype."""
    return apply(JOIN, real, imaginary)


def by_parts(function: Callable[[Tensor], Tensor], x: Tensor) -> Tensor:
    """Apply a real function to `x`, or to each of its parts if it is complex."""
    if not is_complex(x.dtype):
        return function(x)
    return from_parts(function(real_part(x)), function(imaginary_part(x)))
