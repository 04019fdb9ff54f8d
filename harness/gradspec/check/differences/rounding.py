"""Detect a function that rounds more coarsely inside than its inputs and outputs do.

A fused kernel may cast its inputs to float32, and autocast computes in half precision. At short
steps such a function is a staircase, and finite differences say nothing about its slope.
"""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from gradspec.check.cases.domains import movable
from gradspec.check.differences.richardson import Differences
from gradspec.check.running.calls import PassError
from gradspec.program.dtypes import FORMATS, Array

_SINGLE, _HALF = FORMATS["float32"].roundoff, FORMATS["bfloat16"].roundoff
_TF32 = 2.0**-10
_TRIALS = 3
_ROUGH = 100
"""A second difference counts as rounding if it is this many times what a curvature of 1 gives."""


def inner_roundoff(differences: Differences, name: str, gradient: Array) -> float:
    """Return the roundoff between one input and the outputs, or 0 if it is like theirs."""
    random = np.random.default_rng([differences.call.seed, 2])
    outer = max(differences.roundoff, differences.formats[name].roundoff)
    if outer < _SINGLE and _is_rough(differences, name, 2 * _SINGLE, random):
        found = _SINGLE
    elif outer == _SINGLE:
        found = 0.0
    else:
        return 0.0
    # True jumps also look rough at these steps, so backward has to show the rounding too.
    backward = backward_roundoff(differences, name, gradient)
    if backward > 256 * _SINGLE and _is_rough(differences, name, 2.0**-11, random):
        return _HALF if backward > _TF32 else _TF32
    return found


def _is_rough(
    differences: Differences, name: str, step: float, random: np.random.Generator
) -> bool:
    """Return whether the outputs mostly stay constant, or bend more than smooth ones can."""
    x, votes = differences.call.values[name], 0
    sizes = np.where(movable(x), x, 0)
    for _ in range(_TRIALS):
        # Move the centre further first, to get away from any tie.
        centre, move = (by * sizes * random.uniform(-1, 1, x.shape) for by in (2.0**-10, step))
        points = (differences.formats[name].round(x + centre + n * move) for n in (-1, 0, 1))
        down, middle, up = (differences.at(name, point) for point in points)
        if not (down is None or middle is None or up is None):
            bend, rise = np.linalg.norm(up - 2 * middle + down), np.linalg.norm(up - down)
            # If the input has little effect, the outputs' own rounding is large next to the rise.
            own = 4 * np.linalg.norm(differences.roundoffs * middle) if rise else 0
            votes += bool(bend >= max(_ROUGH * step * rise, own))
    return 2 * votes > _TRIALS


def backward_roundoff(differences: Differences, name: str, gradient: Array) -> float:
    """Measure the rounding in one gradient. Scaling the cotangent changes nothing but roundings."""

    def change(factor: float) -> float:
        scaled = {key: factor * g for key, g in differences.cotangents.items()}
        result = differences.runner.run(replace(differences.call, cotangents=scaled))[0]
        again = result.gradients.get(name, factor * gradient) / factor
        return float(np.linalg.norm(again - gradient) / np.linalg.norm(gradient))

    with suppress(PassError):
        # Doubling changes no rounding, so a change that it causes is a mistake.
        if (rounding := change(1.37)) > 16 * change(2):
            return rounding
    return 0.0
