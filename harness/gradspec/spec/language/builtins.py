"""The constants, operators and helper functions that formulas may use besides ops."""

import ast
import math
import operator
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from gradspec.program.limits.sizes import MAX_RANK
from refgrad import Tensor
from refgrad.core import is_complex
from refgrad.ops.define import Axes, all_axes, one_axis
from refgrad.ops.facts import as_sizes
from refgrad.ops.reductions.basic import count

Call: TypeAlias = Callable[..., Any]
"""`call(op, *inputs, **options)` applies an op to tensors."""

CONSTANTS = {"pi": math.pi, "inf": math.inf, "nan": math.nan}
ATTRIBUTES = ("shape", "ndim", "size", "mT", "mH", "T")
ON_NUMBERS: dict[str, Callable[..., Any]] = {"len": len, "min": min, "max": max, "abs": abs}


def _power(base: Any, exponent: Any) -> Any:
    exact = isinstance(base, int) and isinstance(exponent, int) and 0 <= exponent < 64
    return base**exponent if exact else math.pow(base, exponent)


OPERATORS: dict[type, tuple[str | None, Callable[..., Any]]] = {
    ast.Add: ("add", operator.add),
    ast.Sub: ("subtract", operator.sub),
    ast.Mult: ("multiply", operator.mul),
    ast.Div: ("divide", operator.truediv),
    ast.Pow: ("pow", _power),
    ast.MatMult: ("matmul", operator.matmul),
    ast.FloorDiv: (None, operator.floordiv),
    ast.Mod: (None, operator.mod),
    ast.USub: ("negative", operator.neg),
    ast.Gt: ("greater", operator.gt),
    ast.GtE: ("greater_equal", operator.ge),
    ast.Lt: ("less", operator.lt),
    ast.LtE: ("less_equal", operator.le),
    ast.Eq: ("equal", operator.eq),
    ast.NotEq: ("not_equal", operator.ne),
}
"""For each operator, the op that it means on tensors and its function on plain numbers."""


def _unreduce(call: Call, reduced: Tensor, x: Tensor, axis: Axes) -> Any:
    axes = all_axes(axis, x.ndim) if x.ndim else []
    kept = tuple(1 if a in axes else size for a, size in enumerate(x.shape))
    return call("broadcast_to", call("reshape", reduced, shape=kept), shape=x.shape)


def _resized(_: Call, x: Tensor, axis: int, size: int) -> tuple[int, ...]:
    return tuple(size if a == one_axis(axis, x.ndim) else n for a, n in enumerate(x.shape))


def _sizes(_: Call, arrays: Sequence[Tensor], axis: int) -> tuple[int, ...]:
    return tuple(x.shape[one_axis(axis, x.ndim)] for x in arrays)


def _per_axis(_: Call, option: Any, rank: int) -> tuple[Any, ...]:
    if not 0 <= rank <= MAX_RANK:
        raise ValueError(f"the number of axes must be 0 to {MAX_RANK}, not {rank!r}")
    return as_sizes(option, rank)


def _operand(_: Call, equation: str, position: int, **sizes: int) -> tuple[Any, ...] | None:
    terms = str(equation).partition("->")[0].replace("...", ".").replace(" ", "").split(",")
    if position >= len(terms):
        return None
    if missing := set(terms[position]) - {".", *sizes}:
        raise ValueError(f"no size is given for {min(missing)!r}")
    return tuple(... if letter == "." else sizes[letter] for letter in terms[position])


HELPERS: dict[str, Callable[..., Any]] = {
    "conjugated": lambda call, x: call("conj", x) if is_complex(x.dtype) else x,
    "count": lambda _, x, axis: count(x, axis),
    "is_complex": lambda _, x: is_complex(x.dtype),
    "operand": _operand,
    "per_axis": _per_axis,
    "resized": _resized,
    "sizes": _sizes,
    "unreduce": _unreduce,
}
