"""Control flow and custom functions, as marks on consecutive ops of a straight-line program.

A program is still valid without them, and keeps the shape of every tensor. So all that draws or
shrinks a program works on the straight line. `program/functions.py` turns the marks into steps.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self, TypeAlias

MOST_STEPS = 16
"""The most steps of a loop. The truth is computed by unrolling it."""


@dataclass(frozen=True)
class Construct:
    ops: tuple[str, ...]
    """The first result of each op inside. Names that the program does not have are ignored."""
    control: str = ""
    """The name of the construct's own input, if it has one: a predicate, or a number of steps."""
    pairs: Mapping[str, str] = field(default_factory=dict)
    """Maps results to other tensors of the same type. Each subclass says what for."""
    holds_checkpoints: bool = False
    """Whether a recomputed region may lie inside. Otherwise it is widened to lie around it."""

    def renamed(self, names: Mapping[str, str]) -> Self:
        return replace(
            self,
            ops=tuple(names[x] for x in self.ops if x in names),
            pairs={names[x]: names[y] for x, y in self.pairs.items() if {x, y} <= names.keys()},
        )


@dataclass(frozen=True)
class Branches(Construct):
    """A `cond`. If `control` is false, each key of `pairs` gets the value of its partner instead.

    Each branch holds only the ops that it needs.
    """

    closes_over: bool = False
    """Whether the branches close over their tensors, instead of getting them as operands."""
    in_python: bool = False
    """Whether it is a Python `if` on the tensor, which a compiler must deal with."""


@dataclass(frozen=True)
class Loop(Construct):
    """A `scan`, or with `control` a `while` that takes that many steps, and at most `length`.

    Each key of `pairs` is a carry: the next step reads it in place of its partner. Any other result
    of a scan is stacked over the steps. The body closes over the other tensors that it reads.
    """

    length: int = 2
    scanned: tuple[str, ...] = ()
    """The inputs that get a leading axis, of which each step of a scan reads one slice."""
    reverse: bool = False
    in_python: bool = False

    def renamed(self, names: Mapping[str, str]) -> Self:
        scanned = tuple(names[x] for x in self.scanned if x in names)
        return replace(super().renamed(names), scanned=scanned)


@dataclass(frozen=True)
class Autocast(Construct):
    """An autocast block. Its results are cast back, and the backward pass runs outside it."""

    dtype: str = "bfloat16"
    is_outside_the_compiler: bool = False
    """Whether a static mode compiles only the ops inside, and so is called under autocast."""


Slope: TypeAlias = Literal["constant", "input", "branch"]


@dataclass(frozen=True)
class CustomRule(Construct):
    """A custom function around one elementwise op of one tensor.

    Its declared derivative is not the op's own, so a framework that ignores the rule is seen to.
    """

    slope: Slope = "constant"
    """The declared derivative: 1.5, the saved input, or 1.5 or -3 by a `cond` on `control`."""
    has_jvp: bool = False
    """Whether it declares a JVP even if the derivative has no forward mode."""
    has_batching_rule: bool = False
