"""Replace the numbers of a failed case by ones that are easy to read."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from gradspec.program.case import Values
from gradspec.program.dtypes import Array, by_parts
from gradspec.program.ir import Input
from gradspec.program.script import Runnable

# These are distinct, so that simplifying creates no ties.
_SIMPLE = np.array([1, 2, 3, 0.5, 1.5, 2.5, 0.25, 0.75, 4, 5, 6, 7, 3.5, 0.125, 4.5, 5.5, 6.5])
_ELEMENTS_ONE_BY_ONE = 48

Accepts = Callable[[Sequence[Values]], list[bool]]
_Change = tuple[str, Array, Array]
"""A tensor's name, a mask of the elements to replace, and their new values."""


def simplify(runnable: Runnable, values: Values, accepts: Accepts) -> Values:
    """Try simpler numbers, simplest first. Each element keeps the first that still fails."""
    slots = [x for x in runnable.slots if x.kind == "float" and 0 not in x.shape]
    pending = {x.name: np.ones(x.shape, bool) for x in slots}
    replacements = [_replacements(runnable, x, values[x.name], n) for n, x in enumerate(slots)]
    for stage in zip(*replacements, strict=True):
        targets = {x.name: target for x, target in zip(slots, stage, strict=True)}
        for one_by_one in (False, True):
            changes: list[_Change] = []
            for name, target in targets.items():
                pending[name] &= values[name] != target
                masks = _masks(pending[name] & np.isfinite(target), one_by_one)
                changes += [(name, mask, target) for mask in masks]
            values = _apply_most(values, changes[:_ELEMENTS_ONE_BY_ONE], accepts)
        for name, target in targets.items():
            pending[name] &= values[name] != target
    return values


def _replacements(runnable: Runnable, x: Input, array: Array, position: int) -> Iterator[Array]:
    """Yield replacement arrays, simplest first. NaN marks an element that has no replacement."""
    is_cotangent = x in runnable.eager.cotangents
    pool = _SIMPLE[x.domain.holds(_SIMPLE)]
    pattern = np.resize(np.roll(pool, -position) if pool.size else np.nan, x.shape)
    rounded = (by_parts(partial(with_digits, digits=n), array) for n in (1, 2, 4))
    simplest = np.ones(x.shape) if is_cotangent else pattern
    for target in (simplest, by_parts(partial(_signed, pattern), array), *rounded):
        exact = runnable.format.as_input(x.holding(target))
        yield np.where(x.domain.holds(exact), exact, np.nan)


def _signed(sizes: Array, like: Array) -> Array:
    return np.asarray(np.copysign(sizes, like))


def with_digits(values: Array, digits: int) -> Array:
    return np.reshape([float(f"{v:.{digits}g}") for v in np.ravel(values)], np.shape(values))


def _masks(open_elements: Array, one_by_one: bool) -> Iterator[Array]:
    if not one_by_one:
        yield from [open_elements] if open_elements.any() else []
    elif open_elements.sum() > 1:
        for index in np.flatnonzero(open_elements)[:_ELEMENTS_ONE_BY_ONE]:
            yield np.arange(open_elements.size).reshape(open_elements.shape) == index


def _applied(values: Values, changes: Sequence[_Change]) -> Values:
    changed = dict(values)
    for name, mask, target in changes:
        changed[name] = np.where(mask, target, changed[name])
    return changed


def _apply_most(values: Values, changes: Sequence[_Change], accepts: Accepts) -> Values:
    """Apply as many changes as possible. Changes that work alone may not work together."""
    if not changes:
        return values
    if accepts([_applied(values, changes)])[0]:
        return _applied(values, changes)
    alone = accepts([_applied(values, [change]) for change in changes]) if changes[1:] else [False]
    good = [change for change, works in zip(changes, alone, strict=True) if works]
    runs = [_applied(values, good[:length]) for length in range(len(good), 0, -1)]
    return next((run for run, works in zip(runs, accepts(runs), strict=True) if works), values)
