"""Long sums: their exact value, and what a plain loop makes of them."""

import math

import numpy as np

from precise.interpreter import in_float64

LONG_SUM = 256
"""A sum of more terms may err by far more than a few roundings of each."""


def length(step):
    """How many terms one element of the result adds up, at most."""
    name, shape = step.primitive.name, step.operands[-1].shape if step.operands else ()
    if step.result.dtype.kind != "f" or name not in ("sum", "cumsum", "scatter", "matmul"):
        return 1
    if name == "sum":
        return math.prod(shape[axis] for axis in step.params["axes"])
    return step.operands[0].shape[-1] if name == "matmul" else math.prod(shape[-1:])


def _rows(step, x):
    axes = step.params["axes"]
    return np.moveaxis(x, axes, range(-len(axes), 0)).reshape(-1, length(step))


def with_fsum(step, operands):
    """Compute a primitive in float64, and a long sum with only one rounding."""
    if step.primitive.name != "sum" or length(step) <= LONG_SUM:
        return in_float64(step, operands)
    if not np.isfinite(operands[0]).all():
        return in_float64(step, operands)
    return np.array([*map(math.fsum, _rows(step, *operands).tolist())]).reshape(step.result.shape)


def by_a_loop(terms, dtype):
    """The running sums along the last axis. Unlike `np.sum`, this does not add in pairs."""
    return np.cumsum(terms.astype(dtype), -1).astype(np.float64)


def error_of_a_loop(step, operands, dtype):
    given = [x if x.dtype.kind in "biu" else x.astype(np.float64) for x in operands]
    exact = with_fsum(step, given)
    match step.primitive.name:
        case "sum":
            looped = by_a_loop(_rows(step, *given), dtype)[:, -1].reshape(exact.shape)
        case "matmul":
            left, right = (x.astype(dtype) for x in given)
            looped = np.zeros(exact.shape, dtype)
            for n in range(length(step)):
                looped += left[..., n : n + 1] * right[..., n : n + 1, :]
        case "scatter":
            index, x = np.broadcast_arrays(*given)
            looped = np.zeros(exact.shape, dtype)
            np.add.at(looped, (*np.indices(x.shape, sparse=True)[:-1], index), x.astype(dtype))
        case _:
            looped = in_float64(step, [x.astype(dtype) for x in given])
    return np.asarray(looped - exact)
