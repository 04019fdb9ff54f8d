"""The wrong elements of a failed case: how wrong each is, and what the inputs are there."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gradspec.compare.bound import Bound
from gradspec.findings.signature import ANY
from gradspec.findings.traits import VALUE_TESTS, value_traits
from gradspec.oracle.failure import Failure, describe_miss
from gradspec.program.case import Case
from gradspec.program.dtypes import Array
from gradspec.program.ir import Node
from gradspec.program.signature import REQUIRED, signature
from gradspec.program.usage import Derivative
from refgrad.ops.facts import FACTS

SIGNS: dict[str, Callable[[Array], Array]] = {
    "negative": lambda x: x.real < 0,
    "positive": lambda x: x.real > 0,
}
TRIGGER_TESTS = VALUE_TESTS | SIGNS
SIMILAR_FACTOR = 5
_HUGE = 1e30
_WHOLE_CASE = ""
"""The only key in the masks of a failure that has no wrong elements, such as a crash."""


@dataclass(frozen=True, order=True)
class Trigger:
    """A property that an argument of the op has at each wrong element, as in "x is zero"."""

    argument: str
    trait: str

    def __str__(self) -> str:
        return f"{self.argument} is {self.trait}"


def is_elementwise(op: str) -> bool:
    return FACTS[op].pointwise


def only_node(case: Case) -> Node | None:
    """Return the op call of a case that consists of a single one, which is called once."""
    is_single = len(case.runnable.straight_nodes) == 1 and case.usage.is_basic
    return case.runnable.nodes[0] if is_single else None


def is_unary(case: Case) -> bool:
    """Whether the case is one elementwise op with one input and no options."""
    node = only_node(case)
    op = node and is_elementwise(node.op) and signature(node.op)
    return bool(op and len(op.inputs) == 1 and not op.options)


def _given(case: Case) -> Iterable[tuple[str, object]]:
    node = only_node(case)
    return zip(signature(node.op).inputs, node.arguments, strict=True) if node else ()


def arguments_of(case: Case) -> dict[str, Array]:
    """Return the float tensors and numbers passed to the case's only op, by parameter name."""
    floats = {x.name for x in case.runnable.eager.inputs if x.kind == "float"}
    return {
        name: np.asarray(case.values[given] if isinstance(given, str) else given)
        for name, given in _given(case)
        if given in floats or isinstance(given, float)
    }


def parameters_of(case: Case, tensor: str) -> frozenset[str]:
    """Return the parameters of the case's only op to which this tensor is passed."""
    return frozenset(k for k, x in _given(case) if tensor in (x if isinstance(x, tuple) else [x]))


def named_options(case: Case) -> frozenset[str]:
    """Return what traits omit about the only op's options: `mode=reflect`, or `axis=tuple`."""
    if not (node := only_node(case)):
        return frozenset()
    defaults = signature(node.op).options
    return frozenset(
        f"{name}={value if isinstance(value, str) else 'tuple'}"
        for name, value in node.options.items()
        if (isinstance(value, str) and defaults[name] not in (value, REQUIRED))
        or (name == "axis" and isinstance(value, tuple))
    )


def size_of(case: Case) -> int:
    """Return the number of elements of the largest input."""
    return max(int(case.values[x.name].size) for x in case.runnable.eager.inputs)


def triggered(triggers: Iterable[Trigger], case: Case, shape: tuple[int, ...] = ()) -> Array:
    """Tell for each element of a result or gradient of that shape whether all triggers hold.

    Unless the op is elementwise, an element may depend on any element of an argument.
    """
    node, arguments = only_node(case), arguments_of(case)
    elementwise = bool(node and is_elementwise(node.op))
    met: Array = np.ones((), bool)
    for trigger in triggers:
        anywhere: Array = np.zeros((), bool)
        for own in (x for name, x in arguments.items() if trigger.argument in (name, ANY)):
            found = TRIGGER_TESTS[trigger.trait](own)
            anywhere = anywhere | (found if elementwise else np.asarray(found.any()))
        met = met & anywhere
    # The gradient of a broadcast argument sums over all the positions that it was copied to.
    met = np.broadcast_to(met, np.broadcast_shapes(met.shape, shape))
    met = np.asarray(met.any(axis=tuple(range(met.ndim - len(shape)))))
    return np.asarray(met.any(tuple(n for n, size in enumerate(shape) if size == 1), keepdims=True))


def relative_error(observed: float, right: float) -> float:
    return min(max((observed - right) / right, -_HUGE), _HUGE) if right else 1


def factor_range(factor: float, within: float = SIMILAR_FACTOR) -> tuple[float, float]:
    """Bound the factors whose distances from 1 and from 0 are `within` times those of `factor`."""
    from_one = sorted(1 + (factor - 1) * x for x in (within, 1 / within))
    from_zero = sorted(factor * x for x in (within, 1 / within))
    return max(from_one[0], from_zero[0]), min(from_one[1], from_zero[1])


@dataclass(frozen=True)
class WrongElements:
    case: Case
    failure: Failure
    subset: Mapping[str, Array] | None = None
    """If given, the masks of the only wrong elements to consider."""

    @cached_property
    def masks(self) -> Mapping[str, Array]:
        """The wrong elements of each tensor that has any."""
        if self.subset:
            return self.subset
        failure = self.failure
        masks = {key: failure.bounds[key].misses(x) for key, x in failure.observed.items()}
        if failure.kind == "nan":
            masks = {key: mask & ~np.isfinite(failure.observed[key]) for key, mask in masks.items()}
        elif not failure.is_wrong_number or failure.refutation:
            masks = {}
        masks = {key: mask for key, mask in masks.items() if mask.any()}
        return masks or {_WHOLE_CASE: np.ones((), bool)}

    @property
    def has_sizes(self) -> bool:
        """Whether the errors have a size, which a NaN or a crash does not."""
        return self.failure.is_wrong_number and _WHOLE_CASE not in self.masks

    @property
    def tells_inputs_apart(self) -> bool:
        """Whether the failure shows which inputs of a single op have a wrong gradient."""
        failure, derivative = self.failure, self.case.usage.derivative
        is_reverse = failure.site == "backward" and derivative == Derivative.REVERSE
        has_elements = bool(failure.observed) and not failure.refutation
        return is_reverse and has_elements and len([*_given(self.case)]) > 1

    @property
    def message(self) -> str:
        """The failure's message, with the first gradient that is wrong besides the result."""
        runnable, values = self.case.runnable, self.case.values
        gradients = [
            describe_miss(key, observed, bound, bound.misses(observed), runnable, values)
            for key, (bound, observed) in self.failure.gradients.items()
        ]
        return "; ".join([self.failure.message, *gradients[:1]])

    @cached_property
    def traits_at_miss(self) -> frozenset[str] | None:
        """The value traits of the inputs at the worst element. None if no input has its shape."""
        if not (miss := self.failure.miss) or miss.key not in self.failure.bounds:
            return None
        shape, inputs = self.failure.bounds[miss.key].truth.shape, self.case.runnable.eager.inputs
        names = [x.name for x in inputs if x.shape == shape and x.kind == "float"]
        values = {x.name: np.ones(()) for x in inputs}
        values |= {name: np.asarray(self.case.values[name][miss.index]) for name in names}
        return value_traits(replace(self.case, values=values)) - {"empty"} if names else None

    def parameters(self, key: str) -> frozenset[str]:
        """Return the parameters of the only op whose gradient has this key."""
        steps = (step for step in self.case.runnable.observe_steps if step.key == key)
        return frozenset(name for step in steps for name in parameters_of(self.case, step.of))

    def meets(self, trigger: Trigger) -> bool:
        """Whether the trigger holds at every wrong element. A longer program meets any trigger."""
        return not only_node(self.case) or all(
            triggered([trigger], self.case, mask.shape)[mask].all() for mask in self.masks.values()
        )

    @property
    def error(self) -> float | None:
        """The signed relative error of the worst element, if errors have a size."""
        miss = self.failure.miss
        return relative_error(miss.observed, miss.right) if miss and self.has_sizes else None

    def errors(self, key: str) -> Array:
        bound, observed = self.failure.bounds[key], self.failure.observed[key]
        return self._errors(bound, observed, self.failure.site == "backward")

    @property
    def largest_error(self) -> float:
        return max(float(self.errors(k).max(where=x, initial=0)) for k, x in self.masks.items())

    @cached_property
    def gradient_error(self) -> float:
        """The largest error of the gradients that are wrong besides a wrong result."""
        inputs = arguments_of(self.case).values()
        if any(VALUE_TESTS[trait](x).any() for trait in ("large", "tiny") for x in inputs):
            return 0  # With extreme inputs, even a correct backward can be far off.
        own = self.failure.gradients.values()
        return max((float(self._errors(*x, True)[x[0].misses(x[1])].max()) for x in own), default=0)

    def _errors(self, bound: Bound, observed: Array, is_gradient: bool) -> Array:
        """Return errors relative to the right number, or to 1 if that is smaller, capped at 1.

        The purely relative error of one fault spans many orders of magnitude where the right
        number is near zero. A gradient grows with the cotangents, so they scale that 1.
        """
        cotangents = self.case.runnable.eager.cotangents if is_gradient else ()
        unit = max([1, *(np.abs(self.case.values[x.name]).max(initial=0) for x in cotangents)])
        with np.errstate(all="ignore"):
            errors = np.abs(observed - bound.truth) / np.fmax(np.abs(bound.truth), unit)
        return np.asarray(np.fmin(errors, 1))

    def scaled_by(self, key: str, factor: float, within: float = SIMILAR_FACTOR) -> Array:
        """Tell for each element whether it is the right number times about that factor."""
        bound, observed = self.failure.bounds[key], self.failure.observed[key]
        low, high = factor_range(factor, within)
        with np.errstate(all="ignore"):
            ends, slack = (low * bound.truth, high * bound.truth), bound.band * max(1, -low, high)
            met = np.ones(np.shape(observed), bool)
            for part in (np.real, np.imag):
                one, other = part(ends[0]), part(ends[1])
                lowest, highest = np.fmin(one, other), np.fmax(one, other)
                met &= (lowest - slack <= part(observed)) & (part(observed) <= highest + slack)
            return met

    def all_scaled_by(self, factor: float, within: float = SIMILAR_FACTOR) -> bool:
        return all(self.scaled_by(key, factor, within)[x].all() for key, x in self.masks.items())
