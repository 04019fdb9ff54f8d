"""What is special about a case. What survives shrinking tells one fault of an op from another."""

from collections.abc import Callable

import numpy as np

from gradspec.oracle.failure import Failure
from gradspec.program.case import Case
from gradspec.program.dtypes import Array
from gradspec.program.modes import RANKS
from gradspec.program.signature import REQUIRED, signature

_LARGE = 8
_TINY = 1e-3
VALUE_TESTS: dict[str, Callable[[Array], Array]] = {
    "zero": lambda x: x == 0,
    "large": lambda x: np.abs(x) > _LARGE,
    "tiny": lambda x: (x != 0) & (np.abs(x) < _TINY),
}


def value_traits(case: Case) -> frozenset[str]:
    found: set[str] = set()
    for x in case.runnable.eager.inputs:
        tests = VALUE_TESTS.items() if x.kind == "float" else ()
        found.update(trait for trait, test in tests if test(case.values[x.name]).any())
        found.update(["empty"] * (0 in x.shape))
    return frozenset(found)


def placement_traits(case: Case) -> frozenset[str]:
    found = set()
    for x in case.runnable.eager.inputs if "sharded" in case.mode else ():
        placement = case.runnable.eager.layout(x.name)[0]
        if placement == "partial":
            found.add("partial")
        elif isinstance(placement, int) and x.shape[placement] < RANKS:
            found.add("empty shard")
    return frozenset(found)


def usage_traits(case: Case) -> frozenset[str]:
    usage, script = case.usage, case.script
    tests = {
        "forward mode": usage.derivative.is_forward,
        "second order": usage.derivative.is_second_order,
        "strided": any(x.name in script.strides for x in script.slots),
        "first call without gradients": usage.first_without_gradients,
        "in place": script.changes_in_place,
        "tensor twice": case.runnable.has_a_tensor_twice,
    }
    return frozenset(trait for trait, holds in tests.items() if holds)


def traits(case: Case, failure: Failure) -> frozenset[str]:
    own = frozenset(["kink"] * failure.at_kink + ["slight"] * failure.is_slight)
    if case.runnable.is_behaviour:
        return own
    # An axis says where an op acts and not how, and often cannot go back to its default.
    options = {
        f"{node.op}.{name}"
        for node in case.runnable.nodes
        for name, default in signature(node.op).options.items()
        if default is not REQUIRED and name != "axis" and node.options[name] != default
    }
    options |= {
        f"{node.op}.{name}"
        for node in case.runnable.nodes
        for (name, default), given in zip(
            signature(node.op).inputs.items(), node.arguments, strict=True
        )
        if default is None and given is not None
    }
    return value_traits(case) | placement_traits(case) | usage_traits(case) | options | own
