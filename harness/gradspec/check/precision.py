"""Measuring the precision that a function computes in, against a truth of higher precision.

Autocast and TF32 round inside a function whose inputs and outputs are float32. Rounding gives an
error that is another one at each nearby point, while a wrong formula gives nearly the same error.
So only the part of the error that changes is taken for rounding. That works for any kernel,
since it needs no view of the ops inside.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from gradspec.check.band import GRADIENT, Source, keyed
from gradspec.check.calls import Arrays, Call, Program, Raised
from gradspec.check.domains import typical
from gradspec.program.dtypes import FORMATS, Array, Format

TF32 = replace(FORMATS["float32"], name="tf32", roundoff=2.0**-10)
"""Hardware may truncate to it, which errs twice as much as rounding to its 11 bits."""
_POINTS = 4
_STEP = 2.0**-6
_WORST_CONDITION = 64
"""Beyond this, noise may as well come from cancellation in the tensors' own precision."""


def format_of(noise: float) -> Format | None:
    """The format whose rounding leaves this much relative noise, which is a fraction of one."""
    if 2.0**-28 <= noise < 2.0**-18:
        return FORMATS["float32"]
    if 2.0**-14 <= noise < 2.0**-5:
        return TF32 if noise < 2.0**-10.7 else FORMATS["bfloat16"]
    return None


@dataclass(frozen=True)
class _Error:
    noise: float
    """Relative to the values, and to what a relative move of the inputs does to them."""
    is_rounding: bool
    is_systematic: bool


def _error(observed: Array, truth: Array) -> _Error:
    """The first axis runs over nearby points."""

    def measured(size: Callable[[Array], float]) -> _Error:
        errors = observed - truth
        noise, bias = size(errors - errors.mean(0)), size(errors.mean(0))
        value, response = size(truth), size(truth - truth.mean(0)) / (0.5 * _STEP)
        is_systematic = bias > 5 * noise
        is_rounding = not is_systematic and 0 < response <= _WORST_CONDITION * value
        return _Error(noise / (np.hypot(value, response) or 1), is_rounding, is_systematic)

    # A few kinks rule the mean square, and saturated elements rule the quartile.
    return min(map(measured, (_root_mean_square, typical)), key=lambda error: error.noise)


def _root_mean_square(x: Array) -> float:
    finite = x[np.isfinite(x)]
    return float(np.sqrt(np.mean(np.square(finite)))) if finite.size else 0.0


def inner_format(program: Program, source: Source, call: Call) -> Format | None:
    """A format coarser than the source's, if forward and backward both round to it."""
    if source.format.name == "bfloat16":
        return None
    try:
        errors = _errors(program, source, call)
    except Raised:
        return None
    outputs = [e for key, e in errors.items() if not key.startswith(GRADIENT)]
    gradients = [e for key, e in errors.items() if key.startswith(GRADIENT)]
    own = FORMATS[source.dtype].roundoff
    usual = (1.5 if source.dtype == "float16" else 4) * own  # bfloat16 is only 8 times coarser.
    if not any(not e.is_systematic and e.noise > usual for e in outputs):
        return None

    def levels(found: list[_Error]) -> list[float]:
        formats = ((e.noise, format_of(e.noise)) for e in found if e.is_rounding)
        return [x for x, format in formats if format and format.roundoff > 2 * own]

    # Noise in forward alone is cancellation, as in `exp(x) - 1`. A wrong gradient hides its own.
    is_hidden = any(e.is_systematic and e.noise > usual for e in gradients)
    if not (noises := sorted(levels(gradients) or (levels(outputs) if is_hidden else []))):
        return None
    format = format_of(noises[len(noises) // 2])
    if format and source.dtype == "float16":  # Its short range still holds.
        format = replace(FORMATS["float16"], name=format.name, roundoff=format.roundoff)
    elif format and format.is_half and _underflows(program, call):
        format = replace(FORMATS["float16"], roundoff=max(format.roundoff / 2, TF32.roundoff / 2))
    return format if format and format.roundoff > source.format.roundoff else None


def _errors(program: Program, source: Source, call: Call) -> dict[str, _Error]:
    random = np.random.default_rng([call.seed, 3])
    calls = [source.moved(call, _STEP, random) for _ in range(_POINTS)]
    observed = [keyed(program.run(each)[0]) for each in calls]
    truths = [keyed(source.program.run(replace(x, precision=source.precision))[0]) for x in calls]
    # A race or a read of uninitialised memory changes from call to call too, but is no rounding.
    again = keyed(program.run(calls[0])[0])

    def fits(key: str, found: list[dict[str, Array]]) -> bool:
        return all(key in own and own[key].shape == again[key].shape for own in found)

    def stacked(key: str, found: list[dict[str, Array]]) -> Array:
        return np.stack([own[key] for own in found])

    def repeats(key: str) -> bool:
        first = observed[0][key]
        return (
            _root_mean_square(again[key] - first) <= _root_mean_square(first - truths[0][key]) / 4
        )

    keys = [key for key in again if fits(key, observed + truths) and repeats(key)]
    return {key: _error(stacked(key, observed), stacked(key, truths)) for key in keys}


def _underflows(program: Program, call: Call) -> bool:
    """float16 has the digits of TF32, but loses a small cotangent."""
    factor = 2.0**-30
    small: Arrays = {name: factor * g for name, g in (call.cotangents or {}).items()}
    try:
        usual, scaled = (
            program.run(x)[0].gradients for x in (call, replace(call, cotangents=small))
        )
    except Raised:
        return False
    return any(usual[name].any() and not x.any() for name, x in scaled.items())
