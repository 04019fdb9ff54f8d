"""The wrong elements of a failed case: how wrong each is, and what the inputs are there."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gradspec.compare.bound import Bound
from gradspec.findings.traits import VALUE_TESTS
from gradspec.oracle.failure import Failure, describe_miss
from gradspec.program.case import Case
from gradspec.program.dtypes import Array
from gradspec.program.ir import Node
from gradspec.program.signature import REQUIRED, signature
from refgrad.ops.facts import FACTS

ANY_ARGUMENT = "any"
SIGNS: dict[str, Callable[[Array], Array]] = {
    "negative": lambda x: x < 0,
    "positive": lambda x: x > 0,
}
TESTS = VALUE_TESTS | SIGNS
_WHOLE = ""
"""The key of a failure that has no wrong elements, such as a crash."""

Masks = Mapping[str, Array]


@dataclass(frozen=True, order=True)
class Trigger:
    argument: str
    trait: str

    def __str__(self) -> str:
        return f"{self.argument} is {self.trait}"


def is_elementwise(op: str) -> bool:
    return FACTS[op].pointwise


def only_node(case: Case) -> Node | None:
    return case.runnable.nodes[0] if len(case.runnable.straight_nodes) == 1 else None


def arguments_of(case: Case) -> dict[str, Array]:
    """The float tensors and numbers that a lone op is given, by the names of its signature."""
    if not (node := only_node(case)):
        return {}
    floats = {x.name for x in case.runnable.eager.inputs if x.kind == "float"}
    return {
        name: np.asarray(case.values[given] if isinstance(given, str) else given)
        for name, given in zip(signature(node.op).inputs, node.arguments, strict=True)
        if given in floats or isinstance(given, float)
    }


def parameters_of(case: Case, tensor: str) -> frozenset[str]:
    """Those of a lone op that are given this tensor."""
    node = only_node(case)
    pairs = zip(signature(node.op).inputs, node.arguments, strict=True) if node else ()
    return frozenset(
        name for name, given in pairs if tensor in (given if isinstance(given, tuple) else [given])
    )


def choices_of(case: Case) -> frozenset[str]:
    """What the traits leave out about options: which word one is, and that axes are a tuple."""
    node = only_node(case)
    options = node.options.items() if node else ()
    defaults = signature(node.op).options if node else {}
    words = (
        f"{k}={v}" for k, v in options if isinstance(v, str) and defaults[k] not in (v, REQUIRED)
    )
    return frozenset(
        [*words, *(f"{k}=tuple" for k, v in options if k == "axis" and isinstance(v, tuple))]
    )


def size_of(case: Case) -> int:
    return max(int(case.values[x.name].size) for x in case.runnable.eager.inputs)


def holds(triggers: Iterable[Trigger], case: Case, shape: tuple[int, ...] = ()) -> Array:
    """For each element of a result or gradient of that shape, whether it meets all the triggers.

    An element of an op that is not elementwise may depend on any element of an argument.
    """
    node, arguments = only_node(case), arguments_of(case)
    is_aligned = bool(node and is_elementwise(node.op))
    met: Array = np.ones((), bool)
    for trigger in triggers:
        argument, trait = trigger.argument, trigger.trait
        anywhere: Array = np.zeros((), bool)
        for own in (x for name, x in arguments.items() if argument in (name, ANY_ARGUMENT)):
            found = TESTS[trait](own)
            anywhere = anywhere | (found if is_aligned else np.asarray(found.any()))
        met = met & anywhere
    # The gradient of an argument that was broadcast sums over all the places that it went to.
    met = np.broadcast_to(met, np.broadcast_shapes(met.shape, shape))
    met = np.asarray(met.any(axis=tuple(range(met.ndim - len(shape)))))
    return np.asarray(met.any(tuple(n for n, size in enumerate(shape) if size == 1), keepdims=True))


@dataclass(frozen=True)
class WrongElements:
    case: Case
    failure: Failure

    @cached_property
    def masks(self) -> Masks:
        failure = self.failure
        masks = {key: failure.bounds[key].misses(seen) for key, seen in failure.observed.items()}
        if failure.kind == "nan":
            masks = {key: mask & ~np.isfinite(failure.observed[key]) for key, mask in masks.items()}
        elif not failure.is_wrong_number or failure.refutation:
            masks = {}
        return {key: mask for key, mask in masks.items() if mask.any()} or {
            _WHOLE: np.ones((), bool)
        }

    @property
    def has_sizes(self) -> bool:
        return self.failure.is_wrong_number and _WHOLE not in self.masks

    @property
    def message(self) -> str:
        """With a gradient behind a wrong result, which may be all that is new about it."""
        runnable, values = self.case.runnable, self.case.values
        behind = [
            describe_miss(key, seen, bound, bound.misses(seen), runnable, values)
            for key, (bound, seen) in self.failure.gradients.items()
        ]
        return "; ".join([self.failure.message, *behind[:1]])

    def parameters(self, key: str) -> frozenset[str]:
        """Those of a lone op whose gradient has this key."""
        shows = (show for show in self.case.runnable.shows if show.key == key)
        return frozenset(name for show in shows for name in parameters_of(self.case, show.of))

    def errors(self, key: str) -> Array:
        bound, observed = self.failure.bounds[key], self.failure.observed[key]
        return self._errors(bound, observed, self.failure.site == "backward")

    def largest_error(self, masks: Masks) -> float:
        return max(float(self.errors(k).max(where=mask, initial=0)) for k, mask in masks.items())

    @cached_property
    def gradient_error(self) -> float:
        """The largest behind a wrong result. Extreme values can spoil a sound gradient."""
        inputs = arguments_of(self.case).values()
        if any(VALUE_TESTS[trait](x).any() for trait in ("large", "tiny") for x in inputs):
            return 0
        own = self.failure.gradients.values()
        return max((float(self._errors(*x, True)[x[0].misses(x[1])].max()) for x in own), default=0)

    def _errors(self, bound: Bound, observed: Array, is_gradient: bool) -> Array:
        """Relative to the right number, or to 1 if that is smaller, and at most 1.

        The purely relative error of one fault ranges over many orders, where the right number
        happens to be near zero. A gradient grows with the cotangents, so they scale that 1.
        """
        seeds = self.case.runnable.eager.cotangents if is_gradient else ()
        unit = max([1, *(np.abs(self.case.values[x.name]).max(initial=0) for x in seeds)])
        with np.errstate(all="ignore"):
            errors = np.abs(observed - bound.truth) / np.fmax(np.abs(bound.truth), unit)
        return np.asarray(np.fmin(errors, 1))

    def is_scaled(self, key: str, low: float, high: float) -> Array:
        """For each element, whether it is the right number times something in that range."""
        bound, observed = self.failure.bounds[key], self.failure.observed[key]
        with np.errstate(all="ignore"):
            ends, slack = (low * bound.truth, high * bound.truth), bound.band * max(1, -low, high)
            return np.asarray(
                (np.fmin(*ends) - slack <= observed) & (observed <= np.fmax(*ends) + slack)
            )
