"""Summarize a finding's wrong tensors: a few elements in full, and a picture of all errors."""

import math

import numpy as np

from gradspec.compare.bound import Bound
from gradspec.oracle.failure import Failure
from gradspec.program.dtypes import Array, widened
from gradspec.report.graphs import json_number
from gradspec.report.model import Element, Tensor

_TENSORS = 2
_ELEMENTS = 8
_PICTURE = (24, 32)
_MARKS = "-.123!"
"""Not judged; right; three sizes of relative error, divided by `_STEPS`; not finite."""
_STEPS = (1e-4, 1e-1)


def wrong_tensors(failure: Failure) -> list[Tensor]:
    named = failure.miss and failure.miss.key
    keys = sorted(failure.observed, key=lambda key: key != named)
    return [_tensor(key, failure) for key in keys[:_TENSORS]]


def _tensor(key: str, failure: Failure) -> Tensor:
    observed, bound = np.asarray(failure.observed[key]), failure.bounds[key]
    # At a kink, each element can lie in its band while the whole tensor is no subgradient.
    refutation = failure.refutation
    is_wrong = refutation.weights[key] != 0 if refutation else bound.misses(observed)
    levels = _levels(observed, bound, is_wrong)
    band = np.broadcast_to(bound.band, observed.shape)
    order = np.argsort(-levels.ravel(), kind="stable")[:_ELEMENTS]
    places = [tuple(map(int, np.unravel_index(flat, observed.shape))) for flat in order]
    if failure.miss and failure.miss.key == key and failure.miss.index not in places:
        places[-1] = failure.miss.index
    elements = [
        Element(
            index=list(index),
            observed=json_number(widened(observed)[index].item()),
            right=json_number(bound.truth[index].item()),
            band=json_number(float(f"{band[index]:.2g}")),
            wrong=bool(is_wrong[index]),
        )
        for index in sorted(places)
    ]
    picture, block = _picture(levels)
    shape, wrong = list(observed.shape), int(is_wrong.sum())
    return Tensor(
        key=key, shape=shape, wrong=wrong, elements=elements, picture=picture, block=block
    )


def _levels(observed: Array, bound: Bound, is_wrong: Array) -> Array:
    """Grade the error of each element, as an index into `_MARKS`."""
    with np.errstate(all="ignore"):
        relative = np.abs(observed - bound.truth) / np.abs(bound.truth)
    wrong = np.where(np.isfinite(observed), 2 + np.digitize(relative, _STEPS), 5)
    return np.asarray(np.where(is_wrong, wrong, np.isfinite(bound.truth)))


def _picture(levels: Array) -> tuple[list[str], list[int]]:
    """Return the rows of a picture, and the size of the block that one character stands for.

    The last axis runs across. Each character shows the worst element of its block.
    """
    if not levels.size:
        return [], [1, 1]
    grid = levels.reshape(-1, levels.shape[-1] if levels.ndim else 1)
    block = [math.ceil(size / most) for size, most in zip(grid.shape, _PICTURE, strict=True)]
    for axis, step in enumerate(block):
        grid = np.maximum.reduceat(grid, np.arange(0, grid.shape[axis], step), axis)
    return ["".join(_MARKS[level] for level in row) for row in grid], block
