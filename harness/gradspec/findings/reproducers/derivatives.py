"""Ask the reference whether a framework's other ways to differentiate can expose a fault."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from gradspec.compare.bound import Bound, Bounds
from gradspec.oracle.expectation import Expectation, Oracle
from gradspec.program.case import Case, Values
from gradspec.program.dtypes import Array
from gradspec.program.numbers import exact_text
from gradspec.program.steps import Backward

_MOST_ELEMENTS = 24
_STEPS = (1e-6, -1e-6, 1e-4, -1e-4)
"""The steps of PyTorch's `gradcheck` and of JAX's `check_grads`."""
_AGREEMENT = 1e-2
_CENTRAL_AGREEMENT = 1e-5


def for_differences(case: Case) -> Case | None:
    """Return the case in float64, unless finite differences would fail on right code too.

    They do so at a kink, at the end of a domain, and where the curvature or the values are large.
    """
    script = case.runnable.eager
    values = {name: _as_typed(array) for name, array in case.values.items()}
    leaves = [x for x in script.slots if x.differentiated]
    if script.draws or len(case.runnable.dtypes) > 1 or _is_large(values, [x.name for x in leaves]):
        return None
    case = replace(case, runnable=case.runnable.with_dtype("float64"), values=values)
    places = [(x, index) for x in leaves for index in np.ndindex(x.shape)]
    sets = [_moved(values, x.name, index, step) for x, index in places for step in _STEPS]
    is_inside = all(x.domain.admits(each[x.name]) for each in sets for x in leaves)
    if not (is_inside and (found := _smooth_bounds(case, [values, *sets]))):
        return None
    keys = {step.name: step.key for step in case.runnable.observe_steps}
    backward = next(step for step in script.steps if isinstance(step, Backward))
    pairs = list(zip(backward.outputs, backward.cotangents, strict=True))
    totals = [sum(np.sum(x[keys[y]].truth * values[g]) for y, g in pairs) for x in found]
    slopes = (np.reshape(totals[1:], (-1, len(_STEPS))) - totals[0]) / _STEPS
    right = np.array([found[0][keys[f"grad_{x.name}"]].truth[index] for x, index in places])
    scale = 1 + np.abs(right)
    is_smooth = np.abs(slopes - right[:, None]) <= _AGREEMENT * scale[:, None]
    central = np.stack([slopes[:, :2].mean(1), slopes[:, 2:].mean(1)])
    noise = max(sum(np.sum(x[keys[y]].band * abs(values[g])) for y, g in pairs) for x in found)
    is_accurate = np.abs(central - right) + noise / _STEPS[0] <= _CENTRAL_AGREEMENT * scale
    return case if is_smooth.all() and is_accurate.all() else None


def jacobian(case: Case, key: str) -> Bound | None:
    """Return the whole derivative of which the tangent `key` is one direction, flattened.

    There is a block for each input, or for each pair at second order, with the output's axes first.
    """
    structure = case.structure
    moved = [x for x in structure.program.inputs if x.differentiated]
    if structure.draws or _is_large(case.values, [x.name for x in moved]):
        return None
    prefixes = ("tangent_", "tangent2_")[: 1 + structure.derivative.is_second_order]
    zeros = {**case.values, **{x.name: np.zeros(x.shape) for x in structure.cotangents}}

    def directions(inputs: tuple[str, ...]) -> Iterator[Values]:
        for indices in product(*(np.ndindex(zeros[name].shape) for name in inputs)):
            values: Values = zeros
            for prefix, name, index in zip(prefixes, inputs, indices, strict=True):
                values = _moved(values, prefix + name, index, 1.0)
            yield values

    truths, bands = [], []
    for inputs in product([x.name for x in moved], repeat=len(prefixes)):
        if not (found := _smooth_bounds(case, list(directions(inputs)))):
            return None
        truths.append(np.stack([x[key].truth for x in found], -1).ravel())
        bands.append(np.stack([x[key].band for x in found], -1).ravel())
    return Bound(np.concatenate(truths), np.concatenate(bands))


def _smooth_bounds(case: Case, sets: list[Values]) -> list[Bounds] | None:
    found = Oracle(case.runnable).expect(sets)
    bounds = [x.bounds for x in found if isinstance(x, Expectation) and not x.kink]
    return bounds if len(bounds) == len(sets) else None


def _is_large(values: Values, names: list[str]) -> bool:
    return not 0 < sum(values[name].size for name in names) <= _MOST_ELEMENTS


def _moved(values: Values, name: str, index: tuple[int, ...], step: float) -> Values:
    array = values[name].copy()
    array[index] += step
    return {**values, name: array}


def _as_typed(array: Array) -> Array:
    """Turn the float32 number nearest to 0.1 into the float64 one, which prints as 0.1."""
    if array.dtype.kind != "f":
        return array
    return np.reshape([float(exact_text(x)) for x in array.ravel().tolist()], array.shape)
