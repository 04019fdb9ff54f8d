"""Primitives, and the values that they act on.

A value is a NumPy array, or a `Boxed` object that interprets primitives in its own way: a symbol
records them, a sharded array runs them on each rank. Autograd sits above all of these, which is
why the transformations compose.
"""

from __future__ import annotations

import enum
import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeAlias

import numpy as np
from numpy.typing import NDArray

from refgrad.sharding.layout import Layout

Array: TypeAlias = NDArray[Any]
Shape: TypeAlias = tuple[int, ...]
DType: TypeAlias = np.dtype[Any]
Params: TypeAlias = Mapping[str, Any]


class Boxed:
    """A value that is not a plain array. The operand of highest `priority` runs a primitive."""

    priority: ClassVar[int]
    is_symbolic: ClassVar[bool] = False
    shape: Shape
    dtype: DType

    def interpret(self, primitive: Primitive, operands: Sequence[Value], params: Params) -> Value:
        """Apply a primitive that has this value among its operands."""
        raise NotImplementedError  # An abstract base would slow `isinstance` for every operand.


Value: TypeAlias = Array | Boxed


class Arithmetic(enum.Enum):
    """How a primitive treats numbers, for interpreters that follow rounding errors."""

    MOVES = enum.auto()  # Copies or selects elements, exactly.
    ROUNDS = enum.auto()  # Rounds each element of its result once.
    SUMS = enum.auto()  # Adds up elements of its operands, or their products.
    FACTORS = enum.auto()  # Factorises the matrix in its first operand.
    REFLECTS = enum.auto()  # Factorises it by orthogonal steps, which mix whole rows.
    ITERATES = enum.auto()  # Repeats such steps, or products, until they converge.
    DECIDES = enum.auto()  # Is piecewise constant.
    CHOOSES = enum.auto()  # Picks a subgradient: see `primitives.choices`.
    MARKS = enum.auto()  # Marks an arbitrary result: see `primitives.marks`.


class Rule:
    """The VJP for one operand. Only the values that its parameters name are saved for backward.

    The first parameter is the cotangent. The others may name any operand, any parameter of the
    primitive, or the result as `out`.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.needs = tuple(inspect.signature(function).parameters)[1:]


@dataclass(eq=False, repr=False)
class Primitive:
    """An operation with its value, VJP and sharding rule.

    `value` takes operands by position and parameters by keyword. It counts axes from the end and
    treats any extra leading axes as a batch, so one call can serve many inputs.
    """

    name: str
    value: Callable[..., Any]
    vjp: Sequence[Callable[..., Any] | None]
    layout: Callable[..., Layout]
    arithmetic: Arithmetic
    shape: Callable[..., Shape]
    dtype: Callable[..., Any] | None = None
    """Computes the result's dtype from the parameters. The default is the last operand's dtype."""
    reach: Callable[..., Sequence[Any]] | None = None
    """Computes how far each operand can move before linearisation fails, or None for no limit."""
    spans_ranks: bool = False
    """Whether `value` takes and returns the values of all ranks, instead of one array."""
    operand_names: tuple[str, ...] = field(init=False)
    rules: tuple[Rule | None, ...] = field(init=False)

    def __post_init__(self) -> None:
        self.operand_names = tuple(inspect.signature(self.value).parameters)[: len(self.vjp)]
        self.rules = tuple(Rule(rule) if rule else None for rule in self.vjp)
        if not self.spans_ranks:
            PRIMITIVES[self.name] = self

    def __repr__(self) -> str:
        return self.name

    def result_type(self, operands: Sequence[Value], params: Params) -> tuple[Shape, DType]:
        shape = self.shape(*(operand.shape for operand in operands), **params)
        return shape, np.dtype(self.dtype(**params)) if self.dtype else operands[-1].dtype


PRIMITIVES: dict[str, Primitive] = {}


def evaluate(primitive: Primitive, operands: Sequence[Value], params: Params) -> Value:
    """Apply a primitive to values, without recording it on the tape."""
    acting: Boxed | None = None
    for operand in operands:
        if isinstance(operand, Boxed) and (acting is None or operand.priority > acting.priority):
            acting = operand
    if primitive.spans_ranks and not (acting and acting.is_symbolic):
        placed: Value = primitive.value(*operands, **params)
        return placed
    if acting:
        return acting.interpret(primitive, operands, params)
    with np.errstate(all="ignore"):
        return np.asarray(primitive.value(*operands, **params))


def is_float(dtype: DType) -> bool:
    # bfloat16 is an extension type, so its kind is not "f".
    return dtype.kind not in "biu"
