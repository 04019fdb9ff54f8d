"""Traits: named properties of a case, such as a zero among its inputs.

Shrinking removes every trait that a failure does not need, so the traits that remain tell two
faults of the same op apart.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from gradspec.findings.update_traits import UPDATE_TRAITS, update_traits
from gradspec.oracle.failure import Failure
from gradspec.program.case import Case, Structure
from gradspec.program.dtypes import DTYPES, Array, is_complex_dtype
from gradspec.program.modes import RANKS
from gradspec.program.patterns import LARGE_SIZE, largest_size
from gradspec.program.script import Script
from gradspec.program.signature import REQUIRED, signature
from gradspec.program.steps import Cond, Placement, Scan, While
from gradspec.program.usage import FORWARD_STEPS, REVERSE_STEPS, Derivative

Group: TypeAlias = Literal["values", "placement", "derivative", "usage", "context", "failure"]

SECOND_FAULT = "second fault"
LARGE = 8
TINY = 1e-3
VALUE_TESTS: dict[str, Callable[[Array], Array]] = {
    "zero": lambda x: x == 0,
    "large": lambda x: np.abs(x) > LARGE,
    "infinite": np.isinf,
    "tiny": lambda x: (x != 0) & (np.abs(x) < TINY),
}


@dataclass(frozen=True)
class CaseTraits:
    """The names of a case's traits, computed on first use: most comparisons end before that."""

    case: Case
    failure: Failure | None = None

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    @cached_property
    def _names(self) -> frozenset[str]:
        if self.case.runnable.is_behaviour:
            return self.among(names_in("failure"))
        return self.among(frozenset(TRAITS)).union(self._options())

    def among(self, names: frozenset[str]) -> frozenset[str]:
        return frozenset(name for name in names if TRAITS[name].test(self))

    def _options(self) -> Iterator[str]:
        """Yield `OP.NAME` for each option off its default, and each optional input given."""
        for node in self.case.runnable.nodes:
            op = signature(node.op)
            for name, default in op.options.items():
                # An axis only says where an op acts, and often cannot shrink to its default.
                if default is not REQUIRED and name != "axis" and node.options[name] != default:
                    yield f"{node.op}.{name}"
            for (name, default), given in zip(op.inputs.items(), node.arguments, strict=True):
                if default is None and given is not None:
                    yield f"{node.op}.{name}"

    @cached_property
    def script(self) -> Script:
        return self.case.script

    @property
    def derivative(self) -> Derivative:
        return self.case.usage.derivative

    @property
    def structure(self) -> Structure | None:
        return self.case.runnable if isinstance(self.case.runnable, Structure) else None

    @property
    def other_dtypes(self) -> Collection[str]:
        return self.structure.retyped.values() if self.structure else ()

    @property
    def compiles_inside(self) -> bool:
        level = self.case.usage.compiled_at
        return "static" in self.case.mode and level is not None

    @property
    def has_in_place_op(self) -> bool:
        """A change between the call and backward does not count: it has traits of its own."""
        script = self.script
        if not script.has_updates:
            return script.changes_in_place
        return bool(self.structure and self.structure.memory.updates)

    def has_step(self, kind: type) -> bool:
        return any(isinstance(step, kind) for step in self.script.every_step())

    def has_value(self, trait: str) -> bool:
        floats = (x.name for x in self.case.runnable.eager.inputs if x.kind == "float")
        return any(VALUE_TESTS[trait](self.case.values[name]).any() for name in floats)

    def placements(self) -> list[tuple[Placement, tuple[int, ...]]]:
        """List the placement and shape of each input, if the mode is sharded."""
        script = self.case.runnable.eager
        inputs = script.inputs if "sharded" in self.case.mode else ()
        return [(script.layout(x.name)[0], x.shape) for x in inputs]


class Trait(NamedTuple):
    group: Group
    test: Callable[[CaseTraits], object]


def _has_complex_input(case: Case) -> bool:
    """In a real dtype, a part of a program may start from the complex result of an earlier op."""
    return is_complex_dtype(case.runnable.dtype) or any(x.is_complex for x in case.script.inputs)


def _has_update_trait(name: str, traits: CaseTraits) -> bool:
    return name in update_traits(traits.case)


TRAITS = {
    "zero": Trait("values", lambda c: c.has_value("zero")),
    "large": Trait("values", lambda c: c.has_value("large")),
    "infinite": Trait("values", lambda c: c.has_value("infinite")),
    "tiny": Trait("values", lambda c: c.has_value("tiny")),
    "empty": Trait("values", lambda c: any(0 in x.shape for x in c.case.runnable.eager.inputs)),
    "partial": Trait("placement", lambda c: any(p == "partial" for p, _ in c.placements())),
    "empty shard": Trait(
        "placement",
        lambda c: any(isinstance(p, int) and shape[p] < RANKS for p, shape in c.placements()),
    ),
    "forward mode": Trait("derivative", lambda c: c.derivative.is_forward),
    "second order": Trait("derivative", lambda c: c.derivative.is_second_order),
    "third order": Trait("derivative", lambda c: c.derivative.order > 2),
    "forward over reverse": Trait(
        "derivative", lambda c: c.derivative.nests(FORWARD_STEPS, REVERSE_STEPS)
    ),
    "reverse over forward": Trait(
        "derivative", lambda c: c.derivative.nests(REVERSE_STEPS, FORWARD_STEPS)
    ),
    "jacobian": Trait("derivative", lambda c: c.derivative.has_jacobian),
    "vmap": Trait("derivative", lambda c: "vmap" in c.derivative.steps),
    "functional interface": Trait("usage", lambda c: c.case.usage.interface == "functions"),
    "gradient of a loss": Trait("usage", lambda c: c.case.usage.interface == "loss"),
    "tape interface": Trait("usage", lambda c: c.case.usage.interface == "tape"),
    "compiled inside": Trait("usage", lambda c: c.compiles_inside),
    "checkpoint outside": Trait(
        "usage", lambda c: "recompute" in c.case.mode and c.case.usage.recomputed_at
    ),
    "cond": Trait("usage", lambda c: c.has_step(Cond)),
    "scan": Trait("usage", lambda c: c.has_step(Scan)),
    "while": Trait("usage", lambda c: c.has_step(While)),
    "control flow in Python": Trait(
        "usage", lambda c: any(getattr(x, "in_python", False) for x in c.script.every_step())
    ),
    "custom function": Trait("usage", lambda c: any(f.custom for f in c.script.functions.values())),
    "mixed dtypes": Trait("usage", lambda c: any(x in DTYPES for x in c.other_dtypes)),
    "complex": Trait("usage", lambda c: _has_complex_input(c.case)),
    "dtype argument": Trait("usage", lambda c: any(node.dtype for node in c.script.nodes)),
    "integer operand": Trait("usage", lambda c: any(x.passed_as for x in c.script.inputs)),
    "autocast": Trait("usage", lambda c: c.script.autocasts),
    "unasked gradient": Trait("usage", lambda c: c.structure and c.structure.unasked),
    "large size": Trait("usage", lambda c: largest_size(c.case.runnable) > LARGE_SIZE),
    "threads": Trait("usage", lambda c: c.case.usage.threads > 1),
    "strided": Trait("usage", lambda c: any(x.name in c.script.strides for x in c.script.slots)),
    "first call without gradients": Trait("usage", lambda c: c.case.usage.first_without_gradients),
    "called again": Trait("usage", lambda c: c.case.usage.calls),
    "other sizes": Trait(
        "usage", lambda c: any(x.shapes or x.batch_sizes for x in c.case.usage.calls)
    ),
    "other numbers": Trait("usage", lambda c: any(x.numbers for x in c.case.usage.calls)),
    "other strides": Trait(
        "usage", lambda c: any(x.strides is not None for x in c.case.usage.calls)
    ),
    "other gradients": Trait(
        "usage", lambda c: any(x.differentiated is not None for x in c.case.usage.calls)
    ),
    "forwards first": Trait("usage", lambda c: c.case.usage.forwards_first),
    "in place": Trait("usage", lambda c: c.has_in_place_op),
    **{name: Trait("usage", partial(_has_update_trait, name)) for name in UPDATE_TRAITS},
    "tensor twice": Trait("usage", lambda c: c.case.runnable.has_a_tensor_twice),
    "unused output": Trait("context", lambda c: c.case.runnable.idle_nodes),
    "overwritten input": Trait("context", lambda c: c.script.overwritten),
    "earlier call": Trait("context", lambda c: c.case.earlier),
    "kink": Trait("failure", lambda c: c.failure and c.failure.at_kink),
    "slight": Trait("failure", lambda c: c.failure and c.failure.is_slight),
    SECOND_FAULT: Trait("failure", lambda c: c.failure and c.failure.is_further),
}
"""Every trait but the options of ops. Files store these names, so none may be renamed."""


def names_in(group: Group) -> frozenset[str]:
    return frozenset(name for name, trait in TRAITS.items() if trait.group == group)


FURTHER_DERIVATIVES = names_in("derivative")
FURTHER_WAYS = FURTHER_DERIVATIVES.union(
    ("cond", "scan", "while", "control flow in Python", "custom function", "unasked gradient"),
    ("mixed dtypes", "integer operand", "autocast", "large size", "threads", "called again"),
    ("complex", "dtype argument", *UPDATE_TRAITS),
)
"""The traits with which a framework runs other code for an op, which may have its own fault."""
CONTEXT = names_in("context")
"""The traits that narrow a known failure of any op, but are not part of a finding's id."""
_VALUES, _PLACEMENTS = names_in("values"), names_in("placement")


def derivative_with(traits: Collection[str]) -> Derivative:
    """Return the simplest derivative that has these traits."""
    order = 3 if "third order" in traits else 2 if "second order" in traits else 1
    steps = ["forward" if "forward mode" in traits else "reverse"] * order
    if order > 1 and "forward over reverse" in traits:
        steps[0] = "reverse"
    if order > 1 and "reverse over forward" in traits:
        steps[-1] = "reverse"
    if "jacobian" in traits:
        steps = ["jacfwd" if step == "forward" else "jacrev" for step in steps]
    return Derivative.of(*steps, *(["vmap"] if "vmap" in traits else []))


def finding_traits(case: Case, failure: Failure) -> frozenset[str]:
    return frozenset(CaseTraits(case, failure)) - CONTEXT


def value_traits(case: Case) -> frozenset[str]:
    return CaseTraits(case).among(_VALUES)


def placement_traits(case: Case) -> frozenset[str]:
    return CaseTraits(case).among(_PLACEMENTS)
