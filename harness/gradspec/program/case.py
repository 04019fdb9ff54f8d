"""A case is a structure, which a backend compiles once, and the values that it then runs on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

from gradspec.program.dtypes import FORMATS, Array, Format
from gradspec.program.interpret import infer_types, random_results
from gradspec.program.ir import Input, Program
from gradspec.program.modes import Mode

Placement: TypeAlias = int | Literal["replicate", "partial"]
"""An integer is the axis that is split."""
Values: TypeAlias = Mapping[str, Array]
"""An array for each of a structure's `slots`. Floats are float64, already rounded to the dtype."""

SEED = "seed"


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
class Structure:
    program: Program
    dtype: str
    used: tuple[str, ...]
    """The outputs that get a cotangent."""
    plan: Plan

    @property
    def format(self) -> Format:
        return FORMATS[self.dtype]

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
    def shown(self) -> list[str]:
        return list(dict.fromkeys([*self.program.outputs, *self.draws]))

    @cached_property
    def cotangents(self) -> list[Input]:
        return [Input(cotangent_name(name), self.types[name].shape) for name in self.used]

    @cached_property
    def slots(self) -> list[Input]:
        """Everything that a backend is given."""
        seed = [Input(SEED, (), "int")] if self.draws else []
        return [*self.program.inputs, *self.cotangents, *seed]

    @property
    def is_one_op(self) -> bool:
        return len(self.program.nodes) <= 1


@dataclass(frozen=True)
class Case:
    """`earlier` holds the values of previous calls, for a fault that depends on them."""

    structure: Structure
    mode: Mode
    values: Values
    earlier: tuple[Values, ...] = ()
