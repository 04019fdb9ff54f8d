"""A finding's wrong tensors as JSON: a few elements in full, and a picture of them all."""

import math
from typing import Any

import numpy as np

from gradspec.compare.bound import Bound
from gradspec.oracle.failure import Failure
from gradspec.program.dtypes import Array
from gradspec.report.graphs import as_json

_TENSORS = 2
_ELEMENTS = 8
_PICTURE = (24, 32)
_MARKS = "-.123!"
"""Not judged; right; wrong by less than each of `_STEPS`; by more; not finite."""
_STEPS = (1e-4, 1e-1)


def wrong_tensors(failure: Failure) -> list[dict[str, Any]]:
    named = failure.miss and failure.miss.key
    keys = sorted(failure.observed, key=lambda key: key != named)
    return [_tensor(key, failure) for key in keys[:_TENSORS]]


def _tensor(key: str, failure: Failure) -> dict[str, Any]:
    observed, bound = np.asarray(failure.observed[key]), failure.bounds[key]
    # Each element of a refuted subgradient may be possible, though not all of them together.
    is_wrong = (
        failure.refutation.weights[key] != 0 if failure.refutation else bound.misses(observed)
    )
    levels = _levels(observed, bound, is_wrong)
    band = np.broadcast_to(bound.band, observed.shape)
    order = np.argsort(-levels.ravel(), kind="stable")[:_ELEMENTS]
    places = [tuple(map(int, np.unravel_index(flat, observed.shape))) for flat in order]
    if failure.miss and failure.miss.key == key and failure.miss.index not in places:
        places[-1] = failure.miss.index
    elements = [
        {
            "index": list(index),
            "observed": as_json(float(observed[index])),
            "right": as_json(float(bound.truth[index])),
            "band": as_json(float(f"{band[index]:.2g}")),
            "wrong": bool(is_wrong[index]),
        }
        for index in sorted(places)
    ]
    counts = {"shape": list(observed.shape), "wrong": int(is_wrong.sum())}
    return {"key": key, **counts, "elements": elements, **_picture(levels)}


def _levels(observed: Array, bound: Bound, is_wrong: Array) -> Array:
    """For each element, its place in `_MARKS`."""
    with np.errstate(all="ignore"):
        relative = np.abs(observed - bound.truth) / np.abs(bound.truth)
    wrong = np.where(np.isfinite(observed), 2 + np.digitize(relative, _STEPS), 5)
    return np.asarray(np.where(is_wrong, wrong, np.isfinite(bound.truth)))


def _picture(levels: Array) -> dict[str, Any]:
    """The last axis runs across. A mark stands for the worst element of its block."""
    if not levels.size:
        return {"picture": [], "block": [1, 1]}
    grid = levels.reshape(-1, levels.shape[-1] if levels.ndim else 1)
    block = [math.ceil(size / most) for size, most in zip(grid.shape, _PICTURE, strict=True)]
    for axis, step in enumerate(block):
        grid = np.maximum.reduceat(grid, np.arange(0, grid.shape[axis], step), axis)
    return {"picture": ["".join(_MARKS[level] for level in row) for row in grid], "block": block}
