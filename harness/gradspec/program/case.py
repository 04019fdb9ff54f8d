"""A case is a setup, which a backend compiles once, and the values that it then runs on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeAlias

from gradspec.program.dtypes import Array
from gradspec.program.interpret import infer_types, random_results
from gradspec.program.ir import Input, Program
from gradspec.program.modes import Mode
from gradspec.program.script import PROGRAM, Script, Setup
from gradspec.program.steps import Action, Backward, Call, Function, Placement, Show, Step

Values: TypeAlias = Mapping[str, Array]
"""An array for each of a setup's `slots`. Floats are float64, already rounded to the dtype."""


def cotangent_name(output: str) -> str:
    return f"g_{output}"


def gradient_key(name: str) -> str:
    return f"gradient of {name}"


def afterwards_key(name: str) -> str:
    return f"{name} afterwards"


@dataclass(frozen=True)
class Plan:
    """What the modes do with a program. A mode reads only its own part."""

    regions: tuple[tuple[int, int], ...] = ()
    """Disjoint ranges of nodes to recompute."""
    placements: Mapping[str, Placement] = field(default_factory=dict)
    """An input that is not listed is replicated."""

    def placement(self, name: str) -> Placement:
        return self.placements.get(name, "replicate")


@dataclass(frozen=True)
class Structure(Setup):
    """One call of a straight program, and one backward pass."""

    program: Program
    dtype: str
    used: tuple[str, ...]
    """The outputs that get a cotangent."""
    plan: Plan

    @cached_property
    def types(self) -> dict[str, Input]:
        return infer_types(self.program)

    @cached_property
    def differentiated(self) -> list[str]:
        return [x.name for x in self.program.inputs if x.differentiated]

    @cached_property
    def draws(self) -> list[str]:
        """The results of random ops. A backend must show them, or no truth can be computed."""
        return random_results(self.program)

    @cached_property
    def shown(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.program.outputs, *self.draws]))

    @cached_property
    def cotangents(self) -> list[Input]:
        return [replace(self.types[name], name=cotangent_name(name)) for name in self.used]

    @property
    def is_one_op(self) -> bool:
        return len(self.program.nodes) <= 1

    def script(self, mode: Mode) -> Script:
        inputs = tuple(x.name for x in self.program.inputs)
        gradients = {x: replace(self.types[x], name=f"grad_{x}") for x in self.differentiated}
        steps: tuple[Step, ...] = (
            Call(PROGRAM, inputs, self.shown),
            Backward(self.used, tuple(cotangent.name for cotangent in self.cotangents)),
            *(Action("read_gradient", (x,), (g.name,)) for x, g in gradients.items()),
            *(Show(name, name) for name in self.shown),
            *(Show(gradient_key(x), g.name, "gradient", x) for x, g in gradients.items()),
        )
        return Script(
            self.dtype,
            self.program.inputs,
            tuple(self.cotangents),
            {function.name: function for function in self._functions(inputs, mode)},
            steps,
            self.types | {x.name: x for x in (*self.cotangents, *gradients.values())},
            {name: (placement,) for name, placement in self.plan.placements.items()},
            draws=tuple(self.draws),
        )

    def _functions(self, inputs: tuple[str, ...], mode: Mode) -> Iterator[Function]:
        """Each region, then the program."""
        nodes, position = self.program.nodes, 0
        steps: list[Step] = []
        for number, (start, stop) in enumerate(self.plan.regions * ("recompute" in mode), 1):
            inside, name = nodes[start:stop], f"region{number}"
            made = [result for node in inside for result in node.results]
            read = tuple(dict.fromkeys(x for node in inside for x in node.reads if x not in made))
            later = {*self.shown, *(x for node in nodes[stop:] for x in node.reads)}
            results = tuple(result for result in made if result in later)
            yield Function(name, read, inside, results, self.types, frozenset(["recompute"]))
            steps += [*nodes[position:start], Call(name, read, results)]
            position = stop
        asides = tuple(name for name in self.shown if name not in self.program.outputs)
        body, marks = (*steps, *nodes[position:]), frozenset(["static"])
        yield Function(PROGRAM, inputs, body, self.shown, self.types, marks, asides=asides)


@dataclass(frozen=True)
class Case:
    """`earlier` holds the values of previous calls, for a fault that depends on them."""

    setup: Setup
    mode: Mode
    values: Values
    earlier: tuple[Values, ...] = ()

    @property
    def script(self) -> Script:
        return self.setup.script(self.mode)

    @property
    def structure(self) -> Structure:
        assert isinstance(self.setup, Structure)
        return self.setup
