"""Build the findings for wrong numbers."""

from dataclasses import dataclass, replace
from math import prod
from typing import Any

import numpy as np

from gradspec.backends.pairs import as_complex, conjugated
from gradspec.check.report import CheckFinding
from gradspec.check.running.calls import GRADIENT, Arrays, PassResult
from gradspec.compare.bound import Bound
from gradspec.compare.mismatch import Miss, describe_error
from gradspec.compare.patterns import pattern
from gradspec.program.dtypes import Array, Shape
from gradspec.program.numbers import input_text

SINGLE_ELEMENT = "only this element"
_PARTS = ("real", "imaginary")
_INPUTS_SHOWN = 3


@dataclass(frozen=True)
class Shown:
    """An output or gradient as the caller knows it: with complex elements, and not pairs."""

    inputs: Arrays
    """The real or complex elements of the tensors that it was computed from."""
    is_complex: bool
    is_conjugated: bool
    """Whether the framework gives the imaginary parts the other sign."""

    @staticmethod
    def of(key: str, result: PassResult, values: Arrays) -> "Shown":
        inputs = {n: as_complex(x) if n in result.complex_inputs else x for n, x in values.items()}
        is_complex = key in result.complex_keys
        is_conjugated = is_complex and key.startswith(GRADIENT) and result.has_conjugated_gradients
        return Shown(inputs, is_complex, is_conjugated)

    def index(self, index: tuple[int, ...]) -> tuple[int, ...]:
        """Turn an index or a shape of the values into that of the caller's tensor."""
        return index[:-1] if self.is_complex else index

    def count(self, misses: Array) -> int:
        return int(np.sum(misses.any(-1) if self.is_complex else misses))

    def is_single(self, misses: Array) -> bool:
        return self.count(misses) == 1 < prod(self.index(misses.shape))

    def miss(self, miss: Miss) -> Miss:
        if not self.is_complex:
            return miss
        part = miss.index[-1]
        sign = -1 if part and self.is_conjugated else 1
        article = "the " if miss.key.startswith(GRADIENT) else ""
        key = f"the {_PARTS[part]} part of {article}{miss.key}"
        return Miss(key, miss.index[:-1], sign * miss.observed, sign * miss.right)

    def pattern(self, observed: Array, truth: Array, misses: Array, ranks: int = 1) -> str | None:
        inputs = dict(
            (f"abs({name})", np.abs(x)) if np.iscomplexobj(x) else (name, x)
            for name, x in self.inputs.items()
        )
        if not self.is_complex:
            return pattern(observed, truth, misses, inputs, ranks)
        if self.is_conjugated:
            observed, truth = conjugated(observed), conjugated(truth)
        # The part that is further off stands for its element.
        errors = np.where(misses, np.nan_to_num(np.abs(observed - truth), nan=np.inf), -1)
        is_imaginary = errors[..., 1] > errors[..., 0]
        own, right = (np.where(is_imaginary, x[..., 1], x[..., 0]) for x in (observed, truth))
        found = pattern(own, right, np.asarray(misses.any(-1)), inputs, ranks)
        wrong = [part for n, part in enumerate(_PARTS) if misses[..., n].any()]
        if len(wrong) > 1 or self.count(misses) == 1:
            return found
        return f"{found or 'wrong'}, only in the {wrong[0]} parts"


def _input_text(value: Any) -> str:
    if not np.iscomplexobj(value):
        return input_text(float(value))
    sign = "-" if np.signbit(value.imag) else "+"
    return f"{input_text(float(value.real))}{sign}{input_text(abs(float(value.imag)))}j"


def _described(miss: Miss, shape: Shape, inputs: Arrays, count: int | None, allowed: float) -> str:
    aligned = [(n, x) for n, x in inputs.items() if x.shape == shape and x.dtype.kind in "fc"]
    if not any(np.iscomplexobj(x) for _, x in aligned):
        return miss.describe(shape, inputs, count, allowed)
    where = ", ".join(f"{n} = {_input_text(x[miss.index])}" for n, x in aligned[:_INPUTS_SHOWN])
    how_many = f" ({count} of {prod(shape)} elements wrong)" if count and prod(shape) > 1 else ""
    error = describe_error(miss.observed - miss.right, allowed)
    return f"{miss.describe(shape, {})}, where {where}{how_many}; {error}"


def wrong_element(
    miss: Miss, shape: Shape, shown: Shown, allowed: float, count: int | None = None
) -> CheckFinding:
    """Build the finding for one element of an output or gradient."""
    name = miss.key.removeprefix(GRADIENT)
    kind: Any = "value" if miss.key == name else "gradient"
    own_first = dict(sorted(shown.inputs.items(), key=lambda item: item[0] != name))
    miss = shown.miss(miss)
    message = _described(miss, shown.index(shape), own_first, count, allowed)
    kind = kind if np.isfinite(miss.observed) else "nan"
    error = abs(miss.observed - miss.right)
    return CheckFinding(
        kind, message, name, miss.index, error=error, allowed=float(allowed), right=miss.right
    )


def outside_band(key: str, observed: Array, bound: Bound, shown: Shown, ranks: int) -> CheckFinding:
    """Build the finding for a tensor that misses its band, with the pattern of the errors."""
    misses = bound.misses(observed)
    miss = Miss.worst(key, observed, bound, misses)
    found = shown.pattern(observed, bound.truth, misses, ranks)
    if shown.is_single(misses):
        found = ", ".join(filter(None, [found, SINGLE_ELEMENT]))
    if found is None and np.isfinite(observed).all():
        # In half precision single elements are too noisy to show a factor, but a fit over all can.
        factor = np.nansum(observed * bound.truth) / np.nansum(bound.truth**2)
        if factor and not bound.misses(observed / factor).any():
            found = f"scaled by {factor:.4g}"
    allowed = np.broadcast_to(bound.band, misses.shape)[miss.index]
    finding = wrong_element(miss, misses.shape, shown, allowed, shown.count(misses))
    return replace(finding, pattern=found)


def wrong_type(key: str, is_complex: bool) -> CheckFinding:
    found, right = ("complex", "real") if is_complex else ("real", "complex")
    message = f"{key} is {found}, but should be {right}"
    return CheckFinding("shape", message, key.removeprefix(GRADIENT))


def wrong_scale(key: str, error: float, limit: float) -> CheckFinding:
    name = key.removeprefix(GRADIENT)
    direction = "large" if error > 0 else "small"
    message = f"{key} is {100 * abs(error):.2g}% too {direction} overall, and rounding allows"
    message += f" {100 * limit:.2g}%"
    kind: Any = "value" if key == name else "gradient"
    digits = 3 - int(np.log10(abs(error)))
    scaling = f"scaled by {1 + error:.{digits}g}"
    return CheckFinding(
        kind, message, name, pattern=scaling, error=abs(error), allowed=limit, right=1.0
    )
