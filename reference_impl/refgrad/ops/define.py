"""The `@op` decorator, and helpers for the axes and options of ops."""

import inspect
from collections.abc import Callable, Sequence
from functools import partial, wraps
from math import prod
from typing import Annotated, Any, TypeAlias, TypeVar, get_origin, overload

import numpy as np

from refgrad.core import DType, complex_dtype, is_complex, is_float, real_dtype
from refgrad.ops.facts import (
    COMPLEX_FAMILIES,
    FACTS,
    OpFacts,
)
from refgrad.primitives import holomorphic  # noqa: F401  It registers the complex forms.
from refgrad.primitives.elementwise import convert, widest
from refgrad.primitives.structure import expand, permute, regroup
from refgrad.tape import autocasting
from refgrad.tensors import OPS, Tensor, as_tensor

Result = TypeVar("Result")
Axes: TypeAlias = int | Sequence[int] | None
Implied: TypeAlias = Annotated[int | None, "implied"]
"""The type of an option that follows from the input values, and that only a trace needs."""
_WORKING = np.dtype(np.float64)
_POINTWISE_FAMILIES = ("activations", "elementwise")

REPLAYS: dict[str, Callable[..., Tensor]] = {}
"""For each random op, a function `replay(result, *inputs, **options)`.

It applies the op with the same random draw that produced `result`.
"""


class OutOfBounds(ValueError, IndexError):
    """An index out of bounds. It is also an IndexError, which ends iteration over a tensor."""


@overload
def op(function: Callable[..., Result], /, **facts: Any) -> Callable[..., Result]: ...
@overload
def op(**facts: Any) -> Callable[[Callable[..., Result]], Callable[..., Result]]: ...
def op(function: Callable[..., Any] | None = None, /, **facts: Any) -> Any:
    """Register an op, as `@op` or `@op(autocast=True)`. `register` describes the arguments.

    The op's inputs are positional and its options keyword-only. It computes in float64 and rounds
    once, to the widest dtype among its tensors, so no intermediate overflows or cancels in a
    narrow dtype.
    """
    if function is None:
        return partial(op, **facts)
    if facts.get("scalar_has_an_axis"):
        function = _with_an_axis_for_a_scalar(function)
    return register(_in_float64(function, facts.get("autocast", False)), **facts)


def register(
    function: Callable[..., Result], replay: Callable[..., Tensor] | None = None, **facts: Any
) -> Callable[..., Result]:
    """Add a function to `OPS` unchanged. `facts` are fields of `OpFacts`.

    A random op also gives `replay`, which is described at `REPLAYS`.
    """
    name = function.__name__
    family = function.__module__.removeprefix("refgrad.ops.").partition(".")[0]
    facts.setdefault("pointwise", family in _POINTWISE_FAMILIES)
    facts.setdefault("takes_complex", family in COMPLEX_FAMILIES)
    FACTS[name], OPS[name] = OpFacts(family, **facts), function
    if replay:
        REPLAYS[name] = replay
    return function


def _with_an_axis_for_a_scalar(function: Callable[..., Any]) -> Callable[..., Any]:
    """Along axis 0 or -1, treat a tensor of rank 0 as a vector of one element."""
    default = inspect.signature(function).parameters["axis"].default

    @wraps(function)
    def call(x: Tensor, *inputs: Any, **options: Any) -> Any:
        if x.ndim or options.get("axis", default) not in (0, -1):
            return function(x, *inputs, **options)
        result = function(regroup(x, (1,)), *inputs, **options)
        if isinstance(result, tuple):
            return tuple(regroup(item, ()) for item in result)
        return regroup(result, ())

    return call


def _in_float64(function: Callable[..., Result], autocast: bool) -> Callable[..., Result]:
    name = function.__name__
    parameters = list(inspect.signature(function).parameters.values())
    input_names = [p.name for p in parameters if p.kind is not p.KEYWORD_ONLY]
    widen = _widen_each if get_origin(parameters[0].annotation) is Sequence else _widen

    @wraps(function)
    def call(*inputs: Any, **options: Any) -> Result:
        dtypes: set[DType] = set()
        if autocast and (narrow := autocasting.get()):
            inputs = tuple(_autocast(value, narrow) for value in inputs)
        try:
            widened = [widen(value, dtypes) for value in inputs]
            options |= {key: widen(options[key], dtypes) for key in input_names if key in options}
            if any(map(is_complex, dtypes)):
                if not FACTS[name].takes_complex:
                    raise ValueError("it is not defined on complex numbers")
                dtypes = set(map(real_dtype, dtypes))
            result = function(*widened, **options)
        except IndexError as error:
            raise OutOfBounds(f"{name}: {error}") from error
        except ValueError as error:
            error.args = (f"{name}: {error}",)
            raise
        if not dtypes or _WORKING in dtypes:
            return result
        # A mix of narrow dtypes promotes to float32.
        rounded: Result = narrowed(
            result, dtypes.pop() if len(dtypes) == 1 else np.dtype("float32")
        )
        return rounded

    return call


def _autocast(value: Any, dtype: DType) -> Any:
    if not isinstance(value, Tensor) or value.dtype == _WORKING or is_complex(value.dtype):
        return value
    return convert(value, dtype) if is_float(value.dtype) else value


def _widen(value: Any, dtypes: set[DType]) -> Any:
    if value is None:
        return None
    tensor = as_tensor(value)
    if tensor.dtype.kind in "mMOSU":
        raise ValueError(f"expected numbers, not dtype {tensor.dtype}")
    if isinstance(value, int | float | complex) or not is_float(tensor.dtype):
        return tensor
    dtypes.add(tensor.dtype)
    return widest(tensor)


def _widen_each(value: Any, dtypes: set[DType]) -> Any:
    return [_widen(item, dtypes) for item in value]


def narrowed(result: Any, dtype: DType) -> Any:
    """Round each float result to a real dtype, or to the complex one of that precision."""
    if isinstance(result, tuple):
        return tuple(narrowed(item, dtype) for item in result)
    if is_complex(result.dtype):
        return convert(result, complex_dtype(dtype))
    return convert(result, dtype) if is_float(result.dtype) else result


def one_axis(axis: int, rank: int) -> int:
    if not np.issubdtype(type(axis), np.integer) or not -rank <= axis < rank:
        raise ValueError(f"axis {axis!r} is out of range for {rank} dimensions")
    return int(axis) % rank


def all_axes(axis: Axes, rank: int) -> list[int]:
    if axis is None:
        return list(range(rank))
    axes = sorted(one_axis(a, rank) for a in (axis if isinstance(axis, Sequence) else [axis]))
    if len(set(axes)) < len(axes):
        raise ValueError(f"axis {axis!r} names an axis twice")
    return axes


def to_last(x: Tensor, axis: Axes) -> Tensor:
    """Move the axes to the end, and merge them into one."""
    axes = all_axes(axis, x.ndim)
    others = [a for a in range(x.ndim) if a not in axes]
    merged = (*(x.shape[a] for a in others), prod(x.shape[a] for a in axes))
    return regroup(permute(x, [*others, *axes]), merged)


def from_last(x: Tensor, axis: int) -> Tensor:
    order = list(range(x.ndim - 1))
    order.insert(one_axis(axis, x.ndim), x.ndim - 1)
    return permute(x, order)


def restore_axes(reduced: Tensor, x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    """If `keepdims`, put the reduced axes of `x` back into `reduced`, with size 1."""
    axes = all_axes(axis, x.ndim) if keepdims else []
    return expand(reduced, axes, [1] * len(axes))


def choose(option: str, value: str, table: dict[str, Result]) -> Result:
    if value not in table:
        raise ValueError(f"{option} must be one of {', '.join(table)}, not {value!r}")
    return table[value]
