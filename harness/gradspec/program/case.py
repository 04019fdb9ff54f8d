"""A case is a runnable, which a backend compiles once, together with a mode and input values."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from gradspec.program.dtypes import Array
from gradspec.program.ir import Input
from gradspec.program.merging import script_of_calls
from gradspec.program.modes import Mode
from gradspec.program.one_call import OneCall
from gradspec.program.script import Runnable, Script
from gradspec.program.steps import Placement
from gradspec.program.usage import Usage

Values: TypeAlias = Mapping[str, Array]
"""An array for each of a runnable's `slots`. Floats are float64, already rounded to the dtype."""


def afterwards_key(name: str) -> str:
    return f"{name} afterwards"


@dataclass(frozen=True)
class Structure(OneCall):
    """A program and all the ways in which a case calls it, without input values."""

    def script(self, mode: Mode) -> Script:
        return script_of_calls(self, mode) if self.usage.calls else super().script(mode)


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
