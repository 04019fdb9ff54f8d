"""Measure the precision that a function computes in, against a truth of higher precision.

Autocast and TF32 round inside a function whose inputs and outputs are float32. A rounding error
changes between nearby points, while a wrong formula gives nearly the same error, so only the part
that changes counts as rounding. This works for any kernel. Less evidence is needed if the
framework's own ops show a coarser dtype.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

import numpy as np

from gradspec.check.cases.domains import typical
from gradspec.check.running.calls import (
    GRADIENT,
    Arrays,
    PassError,
    PassInputs,
    PassRunner,
    distance,
    keyed,
)
from gradspec.check.truth.band import Source
from gradspec.program.dtypes import FORMATS, Array, Format

TF32 = replace(FORMATS["float32"], name="tf32", roundoff=2.0**-10)
"""Hardware may truncate to TF32, which errs twice as much as rounding to its 11 bits."""
_POINTS = 4
_STEP = 2.0**-6
_WORST_CONDITION = 64
"""Above this condition number, cancellation in the tensors' own dtype could explain the noise."""


def format_of(noise: float) -> Format | None:
    """Return the format whose rounding causes this much relative noise, if there is one."""
    if 2.0**-28 <= noise < 2.0**-18:
        return FORMATS["float32"]
    if 2.0**-14 <= noise < 2.0**-5:
        return TF32 if noise < 2.0**-10.7 else FORMATS["bfloat16"]
    return None


@dataclass(frozen=True)
class _Error:
    noise: float
    """The varying part of the error, relative to the values and their sensitivity to the inputs."""
    is_rounding: bool
    is_systematic: bool


def _error(observed: Array, truth: Array) -> _Error:
    """Split an error into noise and bias. The arrays' first axis runs over nearby points."""

    def measured(size: Callable[[Array], float]) -> _Error:
        errors = observed - truth
        noise, bias = size(errors - errors.mean(0)), size(errors.mean(0))
        value, response = size(truth), size(truth - truth.mean(0)) / (0.5 * _STEP)
        is_systematic = bias > 5 * noise
        is_rounding = not is_systematic and 0 < response <= _WORST_CONDITION * value
        return _Error(noise / (np.hypot(value, response) or 1), is_rounding, is_systematic)

    # A few kinks can dominate the mean square, and saturated elements the quartile.
    return min(map(measured, (_root_mean_square, typical)), key=lambda error: error.noise)


def _root_mean_square(x: Array) -> float:
    finite = x[np.isfinite(x)]
    return float(np.sqrt(np.mean(np.square(finite)))) if finite.size else 0.0


def inner_format(
    runner: PassRunner, source: Source, is_finer: bool, of_ops: Collection[str], call: PassInputs
) -> Format | None:
    """Return the format that `runner` rounds to inside, if it is coarser than the source's.

    `is_finer` says that the source is precise enough to show the errors of `runner`. `of_ops` has
    the formats of the framework ops in its forward pass.
    """
    if source.format.name == "bfloat16":
        return None
    own = FORMATS[source.dtype].roundoff
    usual = (1.5 if source.dtype == "float16" else 4) * own  # bfloat16 is only 8 times coarser.
    try:
        errors = _errors(runner, source, call) if is_finer else {}
        backward = _backward_noise(runner, call)
    except PassError:
        return None
    outputs = [e for key, e in errors.items() if not key.startswith(GRADIENT)]
    gradients = [e for key, e in errors.items() if key.startswith(GRADIENT)]
    is_forward_noisy = any(not e.is_systematic and e.noise > usual for e in outputs)
    # A small or zero factor can hide a branch in the outputs, so the ops' own dtypes count too.
    named = (FORMATS.get(name, TF32) for name in of_ops if name in (*FORMATS, TF32.name))
    format = max(named, key=lambda each: each.roundoff, default=None)
    if format and format.roundoff > own:
        noise = max([backward, *(e.noise for e in gradients if e.is_rounding)])
        if is_forward_noisy or noise > format.roundoff / 16:
            return _with_range(format, source)

    def levels(found: list[_Error]) -> list[float]:
        formats = ((e.noise, format_of(e.noise)) for e in found if e.is_rounding)
        return [x for x, format in formats if format and format.roundoff > 2 * own]

    # Noise in forward alone is cancellation, as in `exp(x) - 1`. A wrong gradient's noise does not
    # show against the truth, but it does show when the cotangent is scaled.
    is_hidden = backward > 16 * usual and any(e.is_systematic for e in gradients)
    noises = sorted(levels(gradients) or (levels(outputs) if is_hidden else []))
    if not (is_forward_noisy and noises and (format := format_of(noises[len(noises) // 2]))):
        return None
    if format.is_half and source.dtype != "float16" and _underflows(runner, call):
        return replace(FORMATS["float16"], roundoff=format.roundoff / 2)
    return _with_range(format, source)


def _with_range(format: Format, source: Source) -> Format:
    """Keep float16's narrow range if the tensors are float16, whatever is computed inside."""
    if source.dtype != "float16":
        return format
    return replace(FORMATS["float16"], name=format.name, roundoff=format.roundoff)


def _backward_noise(runner: PassRunner, call: PassInputs) -> float:
    """Measure the rounding in backward. Scaling the cotangent changes nothing but roundings."""

    def gradients(factor: float) -> Arrays:
        found = runner.run(call.scaled(factor))[0].gradients
        return {name: x / factor for name, x in found.items()}

    plain, odd, doubled = gradients(1), gradients(1.37), gradients(2)
    changes = (
        (distance({n: x}, {n: odd.get(n, x)}), distance({n: x}, {n: doubled.get(n, x)}))
        for n, x in plain.items()
    )
    # Doubling changes no rounding, so a change that it causes is a mistake. The upper limit
    # excludes a gradient of zero, which is all noise.
    return max((noise for noise, other in changes if 16 * other < noise < 2.0**-5), default=0.0)


def compressed_format(runner: PassRunner, call: PassInputs) -> Format | None:
    """Return the half precision to which a DDP communication hook compresses the gradients."""
    try:
        sent, plain = (runner.run(replace(call, uses_originals=x))[0] for x in (True, False))
    except PassError:
        return None
    for format in (FORMATS["bfloat16"], FORMATS["float16"]):
        fit = [
            {name for name, x in result.gradients.items() if np.array_equal(format.round(x), x)}
            for result in (sent, plain)
        ]
        if fit[0] - fit[1]:
            return format
    return None


def _errors(runner: PassRunner, source: Source, call: PassInputs) -> dict[str, _Error]:
    random = np.random.default_rng([call.seed, 3])
    calls = [source.moved(call, _STEP, random) for _ in range(_POINTS)]
    observed = [keyed(runner.run(each)[0]) for each in calls]
    truths = [keyed(source.runner.run(replace(x, precision=source.precision))[0]) for x in calls]
    # A race or a read of uninitialised memory changes from call to call too, but is no rounding.
    again = keyed(runner.run(calls[0])[0])

    def fits(key: str, found: list[dict[str, Array]]) -> bool:
        return all(key in own and own[key].shape == again[key].shape for own in found)

    def stacked(key: str, found: list[dict[str, Array]]) -> Array:
        return np.stack([own[key] for own in found])

    def repeats(key: str) -> bool:
        change, error = again[key] - observed[0][key], observed[0][key] - truths[0][key]
        return _root_mean_square(change) <= _root_mean_square(error) / 4

    keys = [key for key in again if fits(key, observed + truths) and repeats(key)]
    return {key: _error(stacked(key, observed), stacked(key, truths)) for key in keys}


def _underflows(runner: PassRunner, call: PassInputs) -> bool:
    """Tell float16 from TF32, which has the same digits: only float16 loses a tiny cotangent."""
    try:
        usual, scaled = (runner.run(x)[0].gradients for x in (call, call.scaled(2.0**-30)))
    except PassError:
        return False
    return any(usual[name].any() and not x.any() for name, x in scaled.items())
