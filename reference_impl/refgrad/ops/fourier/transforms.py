"""Transforms along one axis or several, with the arguments of `numpy.fft`."""

from collections.abc import Callable, Sequence
from math import prod
from typing import TypeAlias

import numpy as np

from refgrad.core import Shape
from refgrad.ops.define import Axes, all_axes, choose, from_last, one_axis, op, to_last
from refgrad.ops.facts import nonzero_product
from refgrad.ops.shape.basic import roll
from refgrad.primitives.fourier import fourier
from refgrad.primitives.indexing import gather, scatter
from refgrad.primitives.parts import conjugate, real_part
from refgrad.tensors import Tensor

Several: TypeAlias = Sequence[int] | None
Transform: TypeAlias = Callable[[Tensor, int | None], tuple[Tensor, int]]
"""It takes rows and the length of the signal, and returns the unscaled result and that length."""
_FORWARD_POWERS = {"backward": 0, "ortho": 0.5, "forward": 1}


def fitted(x: Tensor, size: int) -> Tensor:
    """Crop the last axis, or pad its end with zeros."""
    if size <= x.shape[-1]:
        return x if size == x.shape[-1] else gather(np.arange(size), x)
    return scatter(np.arange(x.shape[-1]), x, size)


def _length(given: int | None, default: int) -> int:
    length = default if given is None else given
    if not np.issubdtype(type(length), np.integer) or length < 1:
        raise ValueError(f"the signal must have a positive length, not {length!r}")
    return length


def _whole(sign: int) -> Transform:
    def transform(x: Tensor, n: int | None) -> tuple[Tensor, int]:
        n = _length(n, x.shape[-1])
        return fourier(fitted(x, n), sign), n

    return transform


def _to_half(x: Tensor, n: int | None) -> tuple[Tensor, int]:
    spectrum, n = _whole(-1)(x, n)
    return fitted(spectrum, n // 2 + 1), n


def _from_half(x: Tensor, n: int | None) -> tuple[Tensor, int]:
    """Count each frequency twice, for its mirror image, unless it is its own.

    Taking the real part then drops the imaginary parts that a Hermitian spectrum cannot have.
    """
    n = _length(n, 2 * (x.shape[-1] - 1))
    counts = np.where(2 * np.arange(n // 2 + 1) % n == 0, 1.0, 2.0)
    return real_part(fourier(fitted(fitted(x, len(counts)) * counts, n), 1)), n


def _along(
    transform: Transform, x: Tensor, n: int | None, axis: int, norm: str, is_inverse: bool
) -> Tensor:
    power = choose("norm", norm, _FORWARD_POWERS)
    power = 1 - power if is_inverse else power
    rows, length = transform(to_last(x, one_axis(axis, x.ndim)), n)
    return from_last(rows / length**power if power else rows, axis)


def _size(x: Shape, n: int | None) -> int:
    return prod(x) // max(x, default=1) * max(n or 1, 1)


def _size_of_several(x: Shape, s: Several) -> int:
    return nonzero_product(s or ())


@op(gives_complex=True, table_size=_size)
def fft(x: Tensor, *, n: int | None = None, axis: int = -1, norm: str = "backward") -> Tensor:
    return _along(_whole(-1), x, n, axis, norm, is_inverse=False)


@op(gives_complex=True, table_size=_size)
def ifft(x: Tensor, *, n: int | None = None, axis: int = -1, norm: str = "backward") -> Tensor:
    return _along(_whole(1), x, n, axis, norm, is_inverse=True)


@op(takes_complex=False, gives_complex=True, table_size=_size)
def rfft(x: Tensor, *, n: int | None = None, axis: int = -1, norm: str = "backward") -> Tensor:
    return _along(_to_half, x, n, axis, norm, is_inverse=False)


@op(table_size=_size)
def irfft(x: Tensor, *, n: int | None = None, axis: int = -1, norm: str = "backward") -> Tensor:
    """Return `n` real numbers. The first and any middle frequency count as real."""
    return _along(_from_half, x, n, axis, norm, is_inverse=True)


@op(table_size=_size)
def hfft(x: Tensor, *, n: int | None = None, axis: int = -1, norm: str = "backward") -> Tensor:
    return _along(_from_half, conjugate(x), n, axis, norm, is_inverse=False)


@op(takes_complex=False, gives_complex=True, table_size=_size)
def ihfft(x: Tensor, *, n: int | None = None, axis: int = -1, norm: str = "backward") -> Tensor:
    return conjugate(_along(_to_half, x, n, axis, norm, is_inverse=True))


def _lengths_and_axes(x: Tensor, s: Several, axes: Several) -> list[tuple[int | None, int]]:
    """Without `axes`, the transform takes as many of the last axes as `s` has, or all."""
    named = range(-(x.ndim if s is None else len(s)), 0) if axes is None else axes
    if not all_axes(named, x.ndim):
        raise ValueError("there must be an axis to transform")
    if s is not None and len(s) != len(named):
        raise ValueError(f"s {s} and axes {axes} differ in length")
    return list(zip([None] * len(named) if s is None else s, named, strict=True))


@op(gives_complex=True, table_size=_size_of_several)
def fftn(x: Tensor, *, s: Several = None, axes: Several = None, norm: str = "backward") -> Tensor:
    for n, axis in _lengths_and_axes(x, s, axes):
        x = fft(x, n=n, axis=axis, norm=norm)
    return x


@op(gives_complex=True, table_size=_size_of_several)
def ifftn(x: Tensor, *, s: Several = None, axes: Several = None, norm: str = "backward") -> Tensor:
    for n, axis in _lengths_and_axes(x, s, axes):
        x = ifft(x, n=n, axis=axis, norm=norm)
    return x


@op(takes_complex=False, gives_complex=True, table_size=_size_of_several)
def rfftn(x: Tensor, *, s: Several = None, axes: Several = None, norm: str = "backward") -> Tensor:
    """The axis that `axes` names last is the one that is halved."""
    for place, (n, axis) in enumerate(reversed(_lengths_and_axes(x, s, axes))):
        x = (fft if place else rfft)(x, n=n, axis=axis, norm=norm)
    return x


@op(table_size=_size_of_several)
def irfftn(x: Tensor, *, s: Several = None, axes: Several = None, norm: str = "backward") -> Tensor:
    *others, (last_n, last_axis) = _lengths_and_axes(x, s, axes)
    for n, axis in others:
        x = ifft(x, n=n, axis=axis, norm=norm)
    signal: Tensor = irfft(x, n=last_n, axis=last_axis, norm=norm)
    return signal


def _shifted(x: Tensor, axes: Axes, direction: int) -> Tensor:
    if not (named := all_axes(axes, x.ndim)):
        raise ValueError("there must be an axis to shift")
    rolled: Tensor = roll(x, shift=[direction * (x.shape[a] // 2) for a in named], axis=named)
    return rolled


@op
def fftshift(x: Tensor, *, axes: Axes = None) -> Tensor:
    return _shifted(x, axes, 1)


@op
def ifftshift(x: Tensor, *, axes: Axes = None) -> Tensor:
    return _shifted(x, axes, -1)
