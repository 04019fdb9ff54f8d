"""Split and join the values of inputs that hold several samples, for `vmap` or `scan`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import prod

import numpy as np

from gradspec.program.dtypes import Array
from gradspec.program.ir import Input


def with_axis(x: Input, axis: int, size: int) -> Input:
    """Return the type of `size` samples of `x` that are stacked along `axis`."""
    stacked = (axis, *(own + (own >= axis) for own in x.stacked))
    return replace(x, shape=(*x.shape[:axis], size, *x.shape[axis:]), stacked=stacked)


def without_outer_axis(x: Input) -> Input:
    """Undo the last `with_axis`."""
    axis, *others = x.stacked
    shape = (*x.shape[:axis], *x.shape[axis + 1 :])
    return replace(x, shape=shape, stacked=tuple(own - (own > axis) for own in others))


def one_sample(x: Input) -> Input:
    return one_sample(without_outer_axis(x)) if x.stacked else x


def sample_count(x: Input) -> int:
    return prod(x.shape[axis] for axis in x.stacked)


def samples_of(x: Input, array: Array) -> list[Array]:
    if not x.stacked:
        return [array]
    leading = np.moveaxis(array, x.stacked, range(len(x.stacked)))
    flat = leading.reshape(sample_count(x), *one_sample(x).shape)
    return [flat[index, ...] for index in range(len(flat))]


def joined(x: Input, samples: Sequence[Array]) -> Array:
    """Undo `samples_of`. If there are too few samples, they are repeated."""
    if not x.stacked:
        return samples[0]
    flat = np.stack([samples[index % len(samples)] for index in range(sample_count(x))])
    leading = flat.reshape(*(x.shape[axis] for axis in x.stacked), *flat.shape[1:])
    return np.ascontiguousarray(np.moveaxis(leading, range(len(x.stacked)), x.stacked))


def each_sample(inputs: Sequence[Input], values: Mapping[str, Array]) -> list[dict[str, Array]]:
    """Return value sets for the straight program, which together hold every sample."""
    split = {x.name: samples_of(x, values[x.name]) for x in inputs if x.stacked}
    return [
        {**values, **{name: samples[index % len(samples)] for name, samples in split.items()}}
        for index in range(max(map(len, split.values()), default=1))
    ]


def admits(x: Input, array: Array) -> bool:
    """Return True if every sample lies in the input's domain."""
    return fits_its_dtype(x, array) and all(map(x.domain.admits, samples_of(x, array)))


def fits_its_dtype(x: Input, array: Array) -> bool:
    """Return False if the input is passed in an integer dtype that would change its values."""
    with np.errstate(invalid="ignore"):
        return not x.passed_as or np.array_equal(array.astype(x.passed_as), array)
