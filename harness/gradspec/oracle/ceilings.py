"""Keep the textbook formula of a single op from excusing an answer that is entirely wrong.

The formula's spread can exceed the true value in three ways. An intermediate may overflow or
underflow, as `x * x` does in `1 / sqrt(x * x + 1)`. Large terms may cancel, as in the slope of
`sinc` near 0. Or a number near 1 may round, as in `1 - tanh(x) ** 2`. Only the last is accepted
where the truth is well conditioned.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gradspec.oracle.angles import has_angles
from gradspec.oracle.noise import Simulation
from gradspec.oracle.orders import is_single_op
from gradspec.oracle.samples import WIDTH, spread
from gradspec.program.defined import has_composite
from gradspec.program.dtypes import Array, is_inexact
from gradspec.program.script import Runnable
from refgrad.graph import Graph
from refgrad.ops.facts import FACTS

_LARGEST_CONDITION = 5
"""A power of the input stays below this condition number, and an exponential tail does not."""
_ROUNDINGS_OF_A_TAIL = 4


def is_pointwise(runnable: Runnable) -> bool:
    """Whether it is one op whose elements do not depend on each other."""
    nodes = runnable.straight_nodes
    return is_single_op(runnable) and nodes[0].op in FACTS and FACTS[nodes[0].op].pointwise


@dataclass(frozen=True)
class Spreads:
    """One observed tensor. The first axis of each array is the set of values."""

    truth: Array
    accurate: Array
    textbook: Array
    order: int


def limited_spreads(
    runnable: Runnable,
    accurate: Graph,
    textbook: Graph,
    inputs: dict[str, Array],
    tensors: Sequence[Spreads],
) -> list[Array]:
    """Return the textbook spread of each tensor, lowered where it would excuse too much."""
    format, limited = runnable.format, [x.textbook for x in tensors]
    # Between ops, a rounding error in a tail may be scaled up to any size.
    if not is_single_op(runnable) or has_composite(runnable.ops):
        return limited
    halves = [np.abs(x.truth) / (2 * WIDTH) for x in tensors]
    is_wide = np.zeros(len(limited[0]), bool)
    for x, half in zip(tensors, halves, strict=True):
        beyond = x.textbook > np.maximum(np.maximum(x.accurate, half), format.grain)
        is_wide |= beyond.reshape(len(is_wide), -1).any(1)
    for array in inputs.values() if has_angles(textbook) else ():
        # Every huge float is even, so the truth of `sinc` only seems well conditioned there.
        is_wide &= _largest(array) * format.roundoff * WIDTH < 1
    if not (count := int(is_wide.sum())):
        return limited
    given, pointwise = [x[is_wide] for x in inputs.values()], is_pointwise(runnable)
    moving = Simulation(format, count, forced={}, input_noise=lambda _: 1)
    in_range = Simulation(format, count, is_textbook=True, overflows=False)
    runs = zip(moving.run(accurate, given), in_range.run(textbook, given), strict=True)
    seeds = (_largest(inputs[x.name][is_wide]) for x in runnable.eager.cotangents)
    unit = np.max([np.ones(count), *seeds], 0)
    for index, (x, (moved, rounded)) in enumerate(zip(tensors, runs, strict=True)):
        if not is_inexact(moved):
            continue
        truth = x.truth[is_wide]
        is_sharp = spread(moved) <= _LARGEST_CONDITION * moving.noise * np.abs(truth)
        size = unit**x.order
        if not pointwise:
            # Here an exact 0 is a sum of terms that cancel, and the terms may be of any size.
            is_sharp, size = is_sharp & (truth != 0), np.maximum(size, _largest(truth))
        tail = _ROUNDINGS_OF_A_TAIL * size.reshape(-1, *(1,) * (truth.ndim - 1))
        roundings = np.fmin(spread(rounded) / in_range.noise, tail)
        ceiling = np.maximum(halves[index][is_wide], format.roundoff * roundings)
        limited[index] = own = np.array(x.textbook)
        own[is_wide] = np.where(is_sharp, np.fmin(own[is_wide], ceiling), own[is_wide])
    return limited


def _largest(values: Array) -> Array:
    sizes = np.abs(values).reshape(len(values), -1)
    return np.asarray(sizes.max(1, where=np.isfinite(sizes), initial=0))
