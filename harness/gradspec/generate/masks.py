"""Put masks into ordinary values, as models do before a softmax or in log space."""

from collections.abc import Callable, Sequence

import numpy as np

from gradspec.generate.values import fill
from gradspec.program.case import Values
from gradspec.program.dtypes import Array, Shape
from gradspec.program.masks import maskable_inputs
from gradspec.program.script import Runnable

Pattern = Callable[[Shape, np.random.Generator], Array]
_FINITE_MASKS = (-1e4, -1e9)


def _one(shape: Shape, rng: np.random.Generator) -> Array:
    mask = np.zeros(shape, bool)
    mask.flat[rng.integers(mask.size)] = True
    return mask


def _scattered(shape: Shape, rng: np.random.Generator) -> Array:
    return np.asarray((rng.random(shape) < rng.choice([0.2, 0.5, 0.8])) | _one(shape, rng))


def _padding(shape: Shape, rng: np.random.Generator) -> Array:
    """Mask one end of an axis. A kernel that works in blocks then meets one with nothing else."""
    if not (axes := [axis for axis, size in enumerate(shape) if size > 1]):
        return np.zeros(shape, bool)
    axis = axes[-1] if rng.random() < 0.7 else rng.choice(axes)
    mask = np.indices(shape, sparse=True)[axis] < rng.integers(1, shape[axis])
    return np.broadcast_to(mask if rng.random() < 0.7 else ~mask, shape)


MASK_RECIPES: dict[str, Pattern] = {
    "padding mask": _padding,
    "one mask": _one,
    "scattered masks": _scattered,
    "finite masks": _scattered,
}


def fill_masked(runnable: Runnable, recipe: str, seed: Sequence[int]) -> Values | None:
    """Draw one value set with masks. Return None if the program takes none."""
    inputs = [x for x in maskable_inputs(runnable) if 0 not in x.shape]
    if not inputs or not (values := fill(runnable, "ordinary", seed)):
        return None
    rng, value = np.random.default_rng([*seed, 1]), -np.inf
    if recipe == "finite masks":
        fitting = [x for x in _FINITE_MASKS if -x < runnable.format.largest]
        value = runnable.format.round(rng.choice(fitting)).item()
    if recipe == "one mask":
        inputs = [inputs[rng.integers(len(inputs))]]
    masks = {x.name: MASK_RECIPES[recipe](x.shape, rng) for x in inputs}
    if not any(mask.any() for mask in masks.values()):
        return None
    return {**values, **{name: np.where(x, value, values[name]) for name, x in masks.items()}}
