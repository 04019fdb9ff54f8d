"""A case is a runnable, which a backend compiles once, together with a mode and input values."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeAlias

from gradspec.program.aliases import safe_updates
from gradspec.program.differentiation import DIFFERENTIATIONS, Differentiation
from gradspec.program.dtypes import Array
from gradspec.program.interpreter.programs import infer_types
from gradspec.program.ir import Input, Node, Program, needed_nodes
from gradspec.program.modes import Mode
from gradspec.program.script import PROGRAM, Runnable, Script
from gradspec.program.steps import Block, Call, Function, Placement, Step
from gradspec.program.usage import Usage
from refgrad.ops.define import REPLAYS

Values: TypeAlias = Mapping[str, Array]
"""An array for each of a runnable's `slots`. Floats are float64, already rounded to the dtype."""


def afterwards_key(name: str) -> str:
    return f"{name} afterwards"


@dataclass(frozen=True)
class Plan:
    """Which ops the recompute modes checkpoint, and how the sharded modes place the inputs."""

    regions: tuple[tuple[int, int], ...] = ()
    """The disjoint ranges of nodes to recompute."""
    placements: Mapping[str, Placement] = field(default_factory=dict)
    """An input that is not listed here is replicated."""

    def placement(self, name: str) -> Placement:
        return self.placements.get(name, "replicate")

    def over(self, kept: Sequence[int]) -> "Plan":
        """Adapt the plan to a program that keeps only the nodes with these indices."""
        regions = tuple(
            (inside[0], inside[-1] + 1)
            for start, stop in self.regions
            if (inside := [place for place, index in enumerate(kept) if start <= index < stop])
        )
        return replace(self, regions=regions or ((0, len(kept)),))


@dataclass(frozen=True)
class Structure(Runnable):
    """One call of a straight-line program and one derivative of it, without input values."""

    program: Program
    dtype: str
    used: tuple[str, ...]
    """The outputs that are differentiated."""
    plan: Plan
    usage: Usage = field(default_factory=Usage)

    @cached_property
    def types(self) -> dict[str, Input]:
        return infer_types(self.program)

    @cached_property
    def differentiated(self) -> list[str]:
        return [x.name for x in self.program.inputs if x.differentiated]

    @cached_property
    def draws(self) -> list[str]:
        """Return the results of random ops. The truth depends on what the backend drew for them."""
        return [node.results[0] for node in self.program.nodes if node.op in REPLAYS]

    @cached_property
    def observed(self) -> tuple[str, ...]:
        outputs = self.used if self.usage.derivative.is_forward else self.program.outputs
        return tuple(dict.fromkeys([*outputs, *self.draws]))

    @cached_property
    def differentiation(self) -> Differentiation:
        build = DIFFERENTIATIONS[self.usage.derivative]
        return build(self.program.inputs, self.types, self.observed, self.used)

    @property
    def cotangents(self) -> Sequence[Input]:
        return self.differentiation.cotangents

    @property
    def is_one_op(self) -> bool:
        """A second derivative does not count: it differentiates the ops of the op's backward."""
        return len(self.program.nodes) <= 1 and not self.usage.derivative.is_second_order

    @property
    def straight_nodes(self) -> Sequence[Node]:
        return self.program.nodes

    @property
    def idle_nodes(self) -> Sequence[Node]:
        needed = needed_nodes(self.program.nodes, self.used)
        return [node for node in self.program.nodes if node not in needed]

    def with_dtype(self, dtype: str) -> "Structure":
        return replace(self, dtype=dtype)

    def used_as(self, usage: Usage) -> "Structure":
        other = replace(self, usage=usage)
        other.__dict__["types"] = self.types  # Inferring them again would be slow.
        return other

    def suits(self, mode: Mode) -> bool:
        return not (self.usage.derivative.is_forward and "recompute" in mode)

    def script(self, mode: Mode) -> Script:
        usage, derivative = self.usage, self.differentiation
        inputs = tuple(x.name for x in self.program.inputs)
        regions = self.plan.regions if "recompute" in mode else ()
        kept = (*self.observed, *inputs) if usage.first_without_gradients else self.observed
        nodes, overwritten = safe_updates(self.program, self.types, kept, regions)
        *functions, outermost = (*self._functions(inputs, nodes, regions), *derivative.functions)
        functions.append(replace(outermost, marks=frozenset(["static"])))
        earlier = Block("no_grad", (Call(PROGRAM, inputs, (None,) * len(self.observed)),))
        return Script(
            self.dtype,
            derivative.inputs,
            derivative.cotangents,
            {function.name: function for function in functions},
            (earlier, *derivative.steps) if usage.first_without_gradients else derivative.steps,
            derivative.types,
            {name: (placement,) for name, placement in self.plan.placements.items()},
            draws=tuple(self.draws),
            strides={} if "sharded" in mode else usage.strides,
            overwritten=frozenset(overwritten),
        )

    def _functions(
        self, inputs: tuple[str, ...], nodes: tuple[Node, ...], regions: Sequence[tuple[int, int]]
    ) -> Iterator[Function]:
        """Yield a function for each recomputed region, and then one for the whole program."""
        position, steps = 0, list[Step]()
        for number, (start, stop) in enumerate(regions, 1):
            inside, name = nodes[start:stop], f"region{number}"
            made = [result for node in inside for result in node.results]
            read = tuple(dict.fromkeys(x for node in inside for x in node.reads if x not in made))
            later = {*self.observed, *(x for node in nodes[stop:] for x in node.reads)}
            results = tuple(result for result in made if result in later)
            yield Function(name, read, inside, results, self.types, frozenset(["recompute"]))
            steps += [*nodes[position:start], Call(name, read, results)]
            position = stop
        asides = tuple(name for name in self.observed if name not in self.program.outputs)
        body = (*steps, *nodes[position:])
        yield Function(PROGRAM, inputs, body, self.observed, self.types, asides=asides)


@dataclass(frozen=True)
class FunctionArguments(Runnable):
    """The arguments of the user's function in a `function` spec. gradspec cannot see its ops."""

    inputs: tuple[Input, ...]
    dtype: str
    placements: Mapping[str, Placement]

    @property
    def is_one_op(self) -> bool:
        return True

    def with_dtype(self, dtype: str) -> "FunctionArguments":
        return replace(self, dtype=dtype)

    def script(self, mode: Mode) -> Script:
        types = {x.name: x for x in self.inputs}
        layouts = {name: (placement,) for name, placement in self.placements.items()}
        return Script(self.dtype, self.inputs, (), {}, (), types, layouts)


@dataclass(frozen=True)
class Case:
    """One run of a runnable. `earlier` holds the inputs of previous calls that a fault needs."""

    runnable: Runnable
    mode: Mode
    values: Values
    earlier: tuple[Values, ...] = ()

    @property
    def script(self) -> Script:
        return self.runnable.script(self.mode)

    @property
    def structure(self) -> Structure:
        assert isinstance(self.runnable, Structure)
        return self.runnable

    @property
    def usage(self) -> Usage:
        return self.runnable.usage
