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
from typing import Any, ClassVar, Literal, TypeAlias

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


class OnComplex(enum.Enum):
    """How a primitive takes complex operands.

    The gradient of a complex tensor is that of its real part plus i times that of its imaginary
    part, as in PyTorch.
    """

    REFUSES = enum.auto()
    HOLOMORPHIC = enum.auto()  # Its rules multiply by the derivative, and the tape conjugates that.
    OWN_RULES = enum.auto()  # Its rules are right as they stand, as those with real factors are.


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
    on_complex: OnComplex = OnComplex.REFUSES
    gives: Literal["real", "complex"] | None = None
    """The kind of number in the result, if that need not be the kind in the last operand."""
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
        dtype = np.dtype(self.dtype(**params)) if self.dtype else operands[-1].dtype
        if self.gives:
            dtype = real_dtype(dtype) if self.gives == "real" else complex_dtype(dtype)
        return shape, dtype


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


def is_complex(dtype: DType) -> bool:
    return dtype.kind == "c"


def real_dtype(dtype: DType) -> DType:
    """Return the dtype of the real part."""
    return np.dtype(f"f{dtype.itemsize // 2}") if is_complex(dtype) else dtype


def complex_dtype(dtype: DType) -> DType:
    """Return the narrowest complex dtype that holds this one."""
    is_wide = real_dtype(dtype).itemsize > 4
    return np.dtype(np.complex128 if is_wide else np.complex64)


def is_float(dtype: DType) -> bool:
    """Return True for real and complex floats."""
    # bfloat16 is an extension type, so its kind is not "f".
    return dtype.kind not in "biu"
