"""Measure how far rounding can move each tensor of a step.

`ref` is run again with every weight moved by a rounding error. That changes every later rounding
too, so the distance from the first run holds both the sensitivity of a tensor and its own rounding.
Its root mean square over the runs is the tensor's spread.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from gradspec.check.step.judging.distance import Distance, distance, finite_norm
from gradspec.check.step.layout.observation import GRADIENT, LOSS, Stage
from gradspec.check.step.running.failures import StepFailed
from gradspec.check.step.sides import RefSide, Truth
from gradspec.program.dtypes import FORMATS
from gradspec.recording.setup import Setup

Key: TypeAlias = tuple[Stage, str]
Samples: TypeAlias = list[Mapping[Key, Distance]]

_SINGLE = FORMATS["float32"].roundoff
_SAMPLES, _FURTHER_SAMPLES = 4, 8
_SPREADS = {"loss": 64, "gradient": 16, "buffer": 16, "update": 4, "weights": 4}
"""The allowed error in float32. Another right formula may round several times as much as `ref`.
A loss that is summed over a thousand micro-batches rounds a thousand times."""
_HALF_SPREADS, _HALF_SPREADS_OF_A_NUMBER = 4, 8
"""A norm over many elements hardly varies. One number passes 4 spreads by chance now and then."""
_FEW_ELEMENTS = 16
_OPTIMIZER_ROUNDING = 2.0**-15
"""Optimizers that hold `beta2 = 0.999` in float32 differ by this much in `1 - beta2`."""
_KINK_REACH = 8
"""How near a kink must be, in rounding errors, for a right step to land on its other side."""
_FAR, _GROSS = 512, 1e-3
_ROUNDING_ONLY = 1e-3
_MEASURING = "measuring the rounding of ref"


@dataclass(frozen=True)
class Allowance:
    norm: float
    along: float
    """For the part of the error that is along the truth, which shows a wrong scale."""
    size: float
    """The truth's norm, or that of a typical tensor of this many elements if the truth is zero."""
    is_zero: bool
    """Whether the truth is zero, or the rounding error of terms that cancel."""
    has_kink: bool


def _rms(values: Sequence[float]) -> float:
    return math.sqrt(sum(x * x for x in values) / len(values)) if values else 0.0


def _usual(values: Sequence[float]) -> float:
    """Return a size that runs which crossed a kink do not raise."""
    return sorted(values)[len(values) // 3] if values else 0.0


class Band:
    def __init__(
        self,
        ref: RefSide,
        setup: Setup,
        truth: Truth,
        weight_norm: Callable[[str], float],
        roundoff: float | None,
    ) -> None:
        """`roundoff` is that of the step's format, if it is coarser than float32."""
        self.ref, self.setup, self.truth, self.roundoff = ref, setup, truth, roundoff
        self.weight_norm = weight_norm
        self.sizes = {
            (stage, name): finite_norm(values)
            for stage, tensors in truth.tensors.items()
            for name, values in tensors.items()
        }
        self._runs = 0
        # If ref itself computes in half precision, it cannot show the rounding of float32.
        self.fine = [] if truth.recording.formats else self._samples(_SAMPLES, 2 * _SINGLE)
        self.coarse = self._samples(_SAMPLES, 2 * roundoff) if roundoff else []
        self.jumps: Samples = []
        self.exact: Samples = []
        self._typical: dict[Stage, float] = {}
        self.responds_to_weights = any(
            x.norm for sample in (*self.fine, *self.coarse) for x in sample.values()
        )
        self._measure_unmoved_gradients()

    def refine(self, errors: Mapping[Key, float]) -> None:
        """Measure more before a step is blamed, and look for kinks that it may have crossed."""
        if self.roundoff:
            self.coarse += self._samples(_FURTHER_SAMPLES, 2 * self.roundoff)
        elif not self._are_beyond_any_kink(errors):
            self.jumps = self._samples(_FURTHER_SAMPLES, 2 * _KINK_REACH * _SINGLE)

    def _are_beyond_any_kink(self, errors: Mapping[Key, float]) -> bool:
        """Spare a gross fault the full search: two far moves cross nearly every near kink."""
        if any(error < _GROSS * self.sizes.get(key, 0) for key, error in errors.items()):
            return False
        far = self._samples(2, 2 * _FAR * _SINGLE)
        changes = (
            (error, x.get(key, Distance()).norm) for key, error in errors.items() for x in far
        )
        return len(far) == 2 and all(error > _KINK_REACH * change for error, change in changes)

    def allow_error_of_ref(self) -> None:
        """Allow for an error that `ref` makes at all nearby points, as in a sum of equal terms."""
        with suppress(StepFailed):
            exact = self._distances(
                replace(self.setup, precision="float64"), "running ref in float64"
            )
            # In float64 it may draw other random numbers.
            errors = [x.norm / self.sizes[key] for key, x in exact.items() if self.sizes.get(key)]
            if errors and np.median(errors) < _ROUNDING_ONLY:
                self.exact = [exact]

    def allowance(self, stage: Stage, name: str, elements: int) -> Allowance:
        key, true_size = (stage, name), self.sizes.get((stage, name), 0.0)

        def norms(samples: Samples) -> list[float]:
            return [x[key].norm for x in samples if key in x and x[key].norm < math.inf]

        def alongs(samples: Samples) -> list[float]:
            return [x[key].along for x in samples if key in x and x[key].norm < math.inf]

        spreads, usual = _SPREADS[stage.quantity], _usual(norms(self.fine))
        is_zero = true_size <= (2 * spreads * usual if self.fine else _usual(norms(self.coarse)))
        is_zero &= stage.quantity == "gradient" or not true_size
        size = (
            max(self._typical_element(stage) * math.sqrt(elements), true_size)
            if is_zero
            else true_size
        )
        # An update is the difference of two rounded weights.
        rounded = math.hypot(size, self.weight_norm(name)) if stage.quantity == "update" else size
        usual = max(usual, _SINGLE * rounded)
        # A statistic of the batch does not move with the weights, so only float64 shows its spread.
        times = spreads if stage.quantity == "buffer" else 4
        others = max(
            [0.0, *(1.25 * x for x in norms(self.jumps)), *(times * x for x in norms(self.exact))]
        )
        if stage == LOSS:
            others = max(others, self._rounding_of_cancelled_terms(usual))
        if not self.roundoff:
            allowed = max(spreads * max(_rms(norms(self.fine)), usual), others)
            has_kink = allowed > 8 * spreads * usual
            if stage.quantity in ("update", "weights"):
                change = (
                    size
                    if stage.quantity == "update"
                    else self.sizes.get((Stage("update"), name), 0)
                )
                allowed += _OPTIMIZER_ROUNDING * change
            return Allowance(allowed, allowed, size, is_zero, has_kink)
        # Rounding errors grow in proportion to the format's. Only the coarse runs cross its kinks.
        ratio = self.roundoff / _SINGLE
        spread = math.hypot(ratio * usual, _rms(norms(self.coarse)))
        is_few = elements < _FEW_ELEMENTS
        allowed = max((_HALF_SPREADS_OF_A_NUMBER if is_few else _HALF_SPREADS) * spread, others)
        along = math.hypot(
            ratio * max(_usual(alongs(self.fine)), _SINGLE * rounded), _rms(alongs(self.coarse))
        )
        along = allowed if is_zero else max(_HALF_SPREADS_OF_A_NUMBER * along, others)
        return Allowance(allowed, along, size, is_zero, False)

    def _rounding_of_cancelled_terms(self, spread: float) -> float:
        """Bound the error of a loss that moves less with the weights than its gradient implies.

        A policy loss is a mean of advantages that cancel, times a ratio that is always exactly 1.
        It may err as much as rounding each weight could change a loss with that gradient.
        """
        products = [
            (self.weight_norm(name) * self.sizes[GRADIENT, name], x.size)
            for name, x in self.truth.tensors.get(GRADIENT, {}).items()
        ]
        unscaled = 1 / min(self.setup.loss_scale, 1)
        implied = unscaled * math.hypot(*(x / math.sqrt(n) for x, n in products if n))
        if spread >= _SINGLE * implied:
            return 0.0
        most = 2 * (self.roundoff or _SINGLE) * unscaled * sum(x for x, _ in products)
        return max(most, _SPREADS["loss"] * _SINGLE * implied)

    def _measure_unmoved_gradients(self) -> None:
        """Move the loss's cotangent too, where the weights alone do not change any rounding.

        The last bias under a linear loss has such a gradient, and its terms may still cancel.
        """
        unmoved = {
            key
            for key, size in self.sizes.items()
            if key[0].quantity == "gradient" and size and self.fine
            if not _usual([x[key].norm for x in self.fine if key in x])
        }
        for n, setup in enumerate(self._moved(len(self.fine), 2 * _SINGLE) if unmoved else ()):
            scale = setup.loss_scale * (1 + setup.jitter * (1 + n // 2))
            with suppress(StepFailed):
                found = self._distances(replace(setup, loss_scale=scale), _MEASURING)
                self.fine[n] = {**self.fine[n], **{key: found[key] for key in unmoved}}

    def _typical_element(self, stage: Stage) -> float:
        if stage not in self._typical:
            own = self.truth.tensors.get(stage) or self.truth.tensors.get(GRADIENT, {})
            sizes = [
                norm / math.sqrt(x.size)
                for n, x in own.items()
                if (norm := self.sizes.get((stage, n)))
            ]
            self._typical[stage] = float(np.quantile(sizes, 0.75)) if sizes else 0.0
        return self._typical[stage]

    def _samples(self, count: int, jitter: float) -> Samples:
        found: Samples = []
        for setup in self._moved(count, jitter):
            with suppress(StepFailed):
                found.append(self._distances(setup, _MEASURING))
        return found

    def _moved(self, count: int, jitter: float) -> Iterator[Setup]:
        """Yield opposite moves in pairs, so that one of the two goes towards any near kink."""
        for _ in range(count // 2):
            self._runs += 1
            for sign in (1, -1):
                yield replace(self.setup, jitter=sign * jitter, jitter_seed=self._runs)

    def _distances(self, setup: Setup, activity: str) -> dict[Key, Distance]:
        moved = self.ref.run(setup, activity).tensors
        # A routed expert may have a gradient in one run only.
        stages = {stage: (own, moved.get(stage, {})) for stage, own in self.truth.tensors.items()}
        pairs = {
            (stage, name): (other.get(name), own.get(name))
            for stage, (own, other) in stages.items()
            for name in (own | other if stage.quantity == "gradient" else own.keys() & other.keys())
        }
        return {
            key: distance(x, y)
            for key, (x, y) in pairs.items()
            if x is None or y is None or x.size == y.size
        }
