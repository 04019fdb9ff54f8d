"""`reduce_window` and `convolve`, whose windows span every axis: there is no batch or channel."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import TypeAlias

import numpy as np

from refgrad.core import Array, Shape
from refgrad.ops.define import choose, op
from refgrad.ops.facts import nonzero_product
from refgrad.ops.shape.basic import concat
from refgrad.ops.windows.tables import Sizes, per_axis, windows
from refgrad.primitives.choices import largest
from refgrad.primitives.structure import add_up, regroup, stretch
from refgrad.tensors import Tensor

Padding: TypeAlias = str | Sequence[Sequence[int]]
"""A name, or the widths before and after each axis. A negative width crops."""

IDENTITIES = {"sum": 0.0, "max": -np.inf, "min": np.inf}


@dataclass(frozen=True)
class WindowAxis:
    """The windows of `reduce_window` along one axis."""

    size: int
    taps: int
    stride: int
    base_dilation: int
    dilation: int
    before: int
    after: int

    @property
    def span(self) -> int:
        return self.dilation * (self.taps - 1) + 1

    @property
    def dilated_size(self) -> int:
        return max(self.base_dilation * (self.size - 1) + 1, 0)

    @property
    def count(self) -> int:
        return max((self.before + self.dilated_size + self.after - self.span) // self.stride + 1, 0)

    def coordinates(self) -> Array:
        """Return the element that each tap of each window reads. A hole has the coordinate -1."""
        starts = np.arange(self.count)[:, None] * self.stride - self.before
        at, remainder = np.divmod(starts + np.arange(self.taps) * self.dilation, self.base_dilation)
        return np.where(remainder, -1, at)


def _widths(padding: Padding, missing: Sequence[int]) -> Sequence[Sequence[int]]:
    """Return the widths around each axis. `missing` is the total that "same" adds to each."""
    if isinstance(padding, str):
        halves = [(total // 2, total - total // 2) for total in missing]
        named = {"valid": [(0, 0)] * len(missing), "same": halves}
        return choose("padding", padding, named | {"same_lower": [pair[::-1] for pair in halves]})
    if [len(pair) for pair in padding] != [2] * len(missing):
        raise ValueError(f"padding must be a name or {len(missing)} pairs, not {padding}")
    return padding


def window_axes(
    shape: Shape,
    window_dimensions: Sizes,
    window_strides: Sizes | None,
    padding: Padding,
    base_dilation: Sizes | None,
    window_dilation: Sizes | None,
) -> list[WindowAxis]:
    """Check the options of `reduce_window`, and describe each axis."""
    given = {
        "window_dimensions": window_dimensions,
        "window_strides": window_strides,
        "base_dilation": base_dilation,
        "window_dilation": window_dilation,
    }
    options = (per_axis(name, 1 if x is None else x, len(shape), 1) for name, x in given.items())
    settings = list(zip(shape, *options, strict=True))
    # As in JAX, "same" is worked out from the size before base dilation.
    missing = [
        max((-(-size // stride) - 1) * stride + dilation * (taps - 1) + 1 - size, 0)
        for size, taps, stride, _, dilation in settings
    ]
    pairs = zip(settings, _widths(padding, missing), strict=True)
    axes = [WindowAxis(*setting, *widths) for setting, widths in pairs]
    if any(axis.before + axis.dilated_size + axis.after < 0 for axis in axes):
        raise ValueError(f"cropping by {padding} does not fit shape {shape}")
    return axes


def _table_size(
    x: Shape,
    window_dimensions: Sizes,
    window_strides: Sizes | None,
    padding: Padding,
    base_dilation: Sizes | None,
    window_dilation: Sizes | None,
) -> int:
    options = window_dimensions, window_strides, padding, base_dilation, window_dilation
    try:
        axes = window_axes(x, *options)
    except ValueError:
        return 0  # The op raises the same error before it builds a table.
    return prod(max(axis.count, 1) * axis.taps for axis in axes)


@op(table_size=_table_size)
def reduce_window(
    x: Tensor,
    init_value: Tensor | None = None,
    *,
    reduce: str = "sum",
    window_dimensions: Sizes,
    window_strides: Sizes | None = None,
    padding: Padding = "valid",
    base_dilation: Sizes | None = None,
    window_dilation: Sizes | None = None,
    identity_as_array: bool = False,
) -> Tensor:
    """Reduce `init_value` and the elements of each window. Padding and holes do not count.

    Without `init_value`, a window starts from the identity of the reduction. A backend gets that as
    a Python number, or with `identity_as_array` as an array. The result is the same.
    """
    identity = choose("reduce", reduce, IDENTITIES)
    if init_value is not None and (init_value.shape or identity_as_array):
        raise ValueError("init_value must be a scalar, and takes the place of the identity")
    options = window_dimensions, window_strides, padding, base_dilation, window_dilation
    table = windows(x.shape, [axis.coordinates() for axis in window_axes(x.shape, *options)])
    if table.positions.size and not x.size:
        raise ValueError(f"shape {x.shape} has no element for a window")
    if init_value is None and reduce != "sum" and not table.inside.any(-1).all():
        raise ValueError(f"a window holds nothing but padding and holes, so it has no {reduce}")
    taps = table.read(x, identity)
    if init_value is not None:
        taps = concat([stretch(init_value, (*taps.shape[:-1], 1)), taps], axis=-1)
    if reduce == "sum":
        return add_up(taps, [-1])
    return largest(taps) if reduce == "max" else -largest(-taps)


def convolution_padding(mode: str, taps: int) -> tuple[int, int]:
    """Return the zeros that `convolve` puts before and after an axis of its larger input."""
    widths = {"full": (taps - 1, taps - 1), "same": (taps // 2, (taps - 1) // 2), "valid": (0, 0)}
    return choose("mode", mode, widths)


@op(
    takes_complex=True,
    autocast=True,
    table_size=lambda x, y: nonzero_product(x) * nonzero_product(y) * 2 ** len(x),
)
def convolve(x: Tensor, y: Tensor, *, mode: str = "full") -> Tensor:
    """Convolve along every axis. One input must be at least as long as the other along each.

    As in NumPy, the order of the inputs does not matter, and "same" keeps the larger one's shape.
    """
    if x.ndim != y.ndim or not (x.ndim and x.size and y.size):
        raise ValueError(f"shapes {x.shape} and {y.shape} must have elements, and as many axes")
    signal, kernel = (x, y) if x.size >= y.size else (y, x)
    coordinates = []
    for size, taps in zip(signal.shape, kernel.shape, strict=True):
        if size < taps:
            raise ValueError(f"neither of the shapes {x.shape} and {y.shape} fits into the other")
        before, after = convolution_padding(mode, taps)
        ends = np.arange(taps - 1 - before, size + after)
        coordinates.append(ends[:, None] - np.arange(taps))
    patches = windows(signal.shape, coordinates).read(signal, 0)
    return add_up(patches * regroup(kernel, (kernel.size,)), [-1])
