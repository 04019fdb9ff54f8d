"""The conditions under which a training step is run once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from gradspec.program.dtypes import Array

_PERIOD = 65521
"""The noise repeats after this many elements. A prime never lines up with the rows of a matrix."""


@dataclass(frozen=True, eq=False)
class Setup:
    """How the copy of the model is prepared, and what is changed while the step runs."""

    seed: int = 0
    weights: Mapping[str, Array] | None = None
    """Values that replace those of the model's parameters and buffers, by their first names."""
    jitter: float = 0.0
    """Each weight is moved by up to this fraction. Negating it negates every move."""
    jitter_seed: int = 0
    precision: Literal["float32", "float64"] | None = None
    """None runs the step as written. Otherwise the model and the batch are cast to at least this
    dtype, and float32 takes the place of every coarser format that the step asks for."""
    keeps_compiled: bool = False
    """Compiled code has its dtypes built in, so `precision` runs it uncompiled. With this it stays
    compiled, and only autocast is turned off."""
    loss_scale: float = 1.0
    """A factor on the cotangent of the loss. The returned loss does not change."""
    fixes_randomness: bool = False
    """Whether random ops give constants, so that it does not matter how the batch is split."""
    reads_before_clipping: bool = False
    """Whether to record the gradients that an optimizer is given, and not those that it clipped."""
    finds_copies: bool = False
    """Whether to record the leaves of the graph that neither the model nor an optimizer holds."""
    traces_layers: bool = False
    replayed: Sequence[Mapping[str, Array | None]] = ()
    """For each optimizer step, the gradients that the optimizer is given in place of its own."""

    def move(self, values: Array, number: int) -> None:
        """Apply `jitter` in place to a contiguous array, which is the model's tensor `number`."""
        flat = values.reshape(-1)
        random = np.random.default_rng([self.seed, self.jitter_seed, number])
        noise = (self.jitter * random.uniform(-1, 1, min(_PERIOD, flat.size))).astype(flat.dtype)
        for start in range(0, flat.size, _PERIOD):
            block = flat[start : start + _PERIOD]
            np.add(block, block * noise[: block.size], out=block, where=np.isfinite(block))


def is_movable(values: Array, is_trainable: bool) -> bool:
    """Whether a parameter may be given other values. A frozen mask or table of indices may not."""
    return is_trainable or not np.array_equal(np.rint(values), values)
