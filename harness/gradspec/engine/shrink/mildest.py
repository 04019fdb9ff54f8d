"""Move the extreme values of a failed case as close to ordinary ones as the fault allows.

A fault need not show at every magnitude above some threshold (think of the poles of `lgamma`), so
magnitudes are tried in order, mildest first, and not by bisection.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from gradspec.engine.shrink.values import with_digits
from gradspec.findings.severity import nearest_end
from gradspec.findings.traits import LARGE, TINY
from gradspec.program.case import Values
from gradspec.program.dtypes import Array, by_parts
from gradspec.program.ir import Input
from gradspec.program.script import Runnable

FirstFailing: TypeAlias = Callable[[Sequence[Values]], int | None]
"""Adopts the first value set that still fails, and returns its index."""
_Move: TypeAlias = Callable[[Input, Array, float, float], Array]
"""Takes an input, its values, the most extreme magnitude in the case, and the one to reach."""

# Each list starts just inside its trait, so that the finding keeps its traits and its id.
_FAR = (1e5, 1e6, 1e8, 1e10, 1e13, 1e16, 1e19, 1e22, 1e30, 1e50, 1e100, 1e200)
_LARGE_STEPS = (LARGE + 1.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0, 1e3, 2e3, 5e3, 1e4, *_FAR)
_TINY_STEPS = (9e-4, 1e-4, *(float(f"{1 / size:.1g}") for size in _FAR))
_STEPS_AT_ONCE = 6


def try_milder_values(runnable: Runnable, values: Values, first_failing: FirstFailing) -> None:
    """Make all inputs milder together, and then each on its own."""
    values = runnable.format.as_inputs(values)
    floats = [x for x in runnable.slots if x.kind == "float"]
    for inputs in [floats, *([x] for x in floats if floats[1:])]:
        search = partial(_search, runnable, inputs, first_failing)
        sizes = np.concatenate([[], *(np.abs(values[x.name]).ravel() for x in inputs)])
        largest = float(sizes.max(where=np.isfinite(sizes), initial=0))
        steps = [step for step in _LARGE_STEPS if step < largest]
        values = search(values, [*steps, largest], _LARGE_MOVES)
        gaps = np.concatenate([[], *(_gaps(x, values[x.name]).ravel() for x in inputs)])
        smallest = float(gaps.min(where=gaps > 0, initial=1))
        steps = [step for step in _TINY_STEPS if step > smallest]
        values = search(values, [*steps, smallest], _TINY_MOVES)


def _search(
    runnable: Runnable,
    inputs: Sequence[Input],
    first_failing: FirstFailing,
    values: Values,
    steps: Sequence[float],
    moves: Sequence[_Move],
) -> Values:
    """Find the first of `steps` that fails, then refine it. The last step is the case itself."""

    def moved(move: _Move, size: float) -> Values:
        with np.errstate(all="ignore"):
            new = {x.name: move(x, values[x.name], steps[-1], size) for x in inputs}
        return {**values, **runnable.format.as_inputs(new)}

    def first(sizes: Sequence[float], tried: Sequence[_Move]) -> tuple[_Move, float] | None:
        distinct: dict[bytes, tuple[_Move, float, Values]] = {}
        for size, move in ((size, move) for size in sizes for move in tried):
            new = moved(move, size)
            distinct.setdefault(b"".join(new[x.name].tobytes() for x in inputs), (move, size, new))
        index = first_failing([new for *_, new in distinct.values()]) if distinct else None
        return None if index is None else list(distinct.values())[index][:2]

    milder = steps[:-1]
    chunks = (milder[n : n + _STEPS_AT_ONCE] for n in range(0, len(milder), _STEPS_AT_ONCE))
    found = next(filter(None, (first(chunk, moves) for chunk in chunks)), None)
    before = {size: previous for previous, size in pairwise(steps)}
    size = found[1] if found else steps[-1]
    if size in before:
        found = first(list(_between(before[size], size)), found[:1] if found else moves) or found
    return moved(*found) if found else values


def _between(start: float, stop: float) -> Iterator[float]:
    """Yield short numbers from `start` toward `stop`: of two digits if the two are close."""
    low, high = sorted((start, stop))
    leads = range(10, 100, 1 if high <= 3 * low else 10 if high <= 1e3 * low else 90)
    exponents = range(int(np.floor(np.log10(low))) - 1, int(np.log10(high)) + 1)
    sizes = (float(f"{lead}e{exponent}") for exponent in exponents for lead in leads)
    yield from sorted((size for size in sizes if low < size < high), reverse=start > stop)


def _clipped(x: Input, values: Array, largest: float, size: float, offset: float = 0.0) -> Array:
    is_beyond = np.isfinite(values) & (np.abs(values) > size + offset)
    return np.where(is_beyond, (size + offset) * np.sign(values), values)


def _scaled(x: Input, values: Array, largest: float, size: float) -> Array:
    """Keep the ratios between the large values."""
    return np.where(np.abs(values) > LARGE, _short(values * (size / largest)), values)


def _shifted(x: Input, values: Array, largest: float, size: float) -> Array:
    """Keep the differences between the large values, on which a cancellation depends."""
    shift = np.floor(largest - size)
    shifted = np.where(np.abs(values) > shift, _short(values - np.sign(values) * shift, 6), values)
    return _clipped(x, shifted, largest, size, offset=1.0)


def _gaps(x: Input, values: Array) -> Array:
    return np.asarray(np.abs(values - nearest_end(values, x.domain)))


def _kept_apart(x: Input, values: Array, smallest: float, size: float) -> Array:
    ends, gaps = nearest_end(values, x.domain), _gaps(x, values)
    return np.where((gaps > 0) & (gaps < size), ends + size * np.sign(values - ends), values)


def _scaled_apart(x: Input, values: Array, smallest: float, size: float) -> Array:
    ends = nearest_end(values, x.domain)
    scaled = ends + _short((values - ends) * (size / smallest))
    return np.where((_gaps(x, values) < TINY) & (np.abs(scaled - ends) < 1), scaled, values)


def _short(values: Array, digits: int = 3) -> Array:
    return by_parts(partial(with_digits, digits=digits), np.asarray(values))


# Whole numbers are poles of some ops, so the half-way points are tried too.
_LARGE_MOVES: tuple[_Move, ...] = (_clipped, partial(_clipped, offset=0.5), _scaled, _shifted)
_TINY_MOVES: tuple[_Move, ...] = (_kept_apart, _scaled_apart)
