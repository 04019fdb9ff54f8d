"""Draw the value of a param."""

from collections.abc import Callable, Sequence
from typing import Any

from gradspec.generate.chooser import Chooser
from gradspec.program.dtypes import Shape
from gradspec.spec.language.formula import Formula
from gradspec.spec.model import ParamSpec
from gradspec.spec.place import InvalidDraw
from refgrad import Tensor

_STEPS_IN_A_RANGE = 100
_MAX_AXES = 20
_SLICE_STEPS = (None, None, 2, 3)


def draw_param(param: ParamSpec, choose: Chooser, value: Callable[[Formula], Any]) -> Any:
    first = _draw_one(param, choose, value)
    if not param.per_axis or not _is_number(first) or choose.chance(35):
        return first
    rank = value(param.per_axis)
    if type(rank) is not int or not 1 <= rank <= _MAX_AXES:
        cause = f"`per_axis` must be 1 to {_MAX_AXES}, not {rank!r}"
        raise InvalidDraw(param.per_axis.place(), cause)
    others = (_draw_one(param, choose, value) for _ in range(rank - 1))
    return (first, *(other if _is_number(other) else first for other in others))


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _draw_one(param: ParamSpec, choose: Chooser, value: Callable[[Formula], Any]) -> Any:
    if param.choices:
        return choose.pick(param.choices)
    if param.one_of or param.value:
        return value(param.value or choose.pick(param.one_of or ()))
    if param.min and param.max:
        low, high = value(param.min), value(param.max)
        if not all(isinstance(end, int | float) and abs(end) < 1e18 for end in (low, high)):
            raise InvalidDraw(param.max.place(), "`min` and `max` must be finite numbers")
        if low > high:
            raise InvalidDraw(param.max.place(), f"the range from {low} to {high} is empty")
        if isinstance(low, int) and isinstance(high, int):
            return choose.integer(low, high)
        if choose.chance(25):
            # Kernels have shortcuts for these values, and an even spread would seldom meet them.
            return float(choose.pick([x for x in (low, high, 0, 1, -1) if low <= x <= high]))
        step = choose.integer(0, _STEPS_IN_A_RANGE) / _STEPS_IN_A_RANGE
        return min(max(float(f"{low + (high - low) * step:.6g}"), low), high)
    way, formula = next((name, formula) for name, formula in param if formula is not None)
    tensor = value(formula)
    if isinstance(tensor, tuple) and tensor:
        tensor = tensor[0]
    if not isinstance(tensor, Tensor):
        raise InvalidDraw(formula.place(), f"`{way}` must name an input that is present")
    if way == "axis_of" and not tensor.ndim:
        raise InvalidDraw(formula.place(), "a tensor of rank 0 has no axis")
    if way == "subscript_of":
        return _subscript(choose, tensor.shape, param.steps or _SLICE_STEPS)
    return _FROM_SHAPE[way](choose, tensor.shape)


def _axis(choose: Chooser, shape: Shape) -> int:
    return choose.integer(0, 2 * len(shape) - 1) - len(shape)


def _some_negative(choose: Chooser, axes: list[int], rank: int) -> tuple[int, ...]:
    return tuple(axis - rank if choose.chance(30) else axis for axis in axes)


def _axes(choose: Chooser, shape: Shape) -> int | tuple[int, ...] | None:
    if not shape or choose.chance(20):
        return None
    # Kernels are specialised by rank and number of axes, and a high rank has the most such forms.
    if choose.chance(60 if len(shape) < 4 else 25):
        return _axis(choose, shape)
    return _some_negative(choose, choose.shuffled(choose.subset(range(len(shape)))), len(shape))


def _permutation(choose: Chooser, shape: Shape) -> tuple[int, ...]:
    return _some_negative(choose, choose.shuffled(range(len(shape))), len(shape))


def _reshaped(choose: Chooser, shape: Shape) -> Shape:
    sizes = [1] * choose.integer(0 if set(shape) <= {1} else 1, 4)
    for size in shape:
        for factor in (2, size // 2) if size % 2 == 0 and size else (size,):
            if factor != 1:
                sizes[choose.integer(0, len(sizes) - 1)] *= factor
    if sizes and all(sizes) and choose.chance(30):
        sizes[choose.integer(0, len(sizes) - 1)] = -1
    return tuple(sizes)


def _subscript(choose: Chooser, shape: Shape, steps: Sequence[int | None]) -> tuple[Any, ...]:
    def end(size: int) -> int | None:
        return None if choose.chance(60) else choose.integer(-size - 1, size + 1)

    def along(size: int) -> int | slice:
        if size and choose.chance(30):
            return choose.integer(-size, size - 1)
        return slice(end(size), end(size), choose.pick(steps))

    count = choose.integer(min(1, len(shape)), len(shape))
    from_end = choose.chance(30)
    indexed = shape[len(shape) - count :] if from_end else shape[:count]
    key: list[Any] = [along(size) for size in indexed]
    if choose.chance(20):
        key.insert(choose.integer(0, len(key)), None)
    return (..., *key) if from_end else tuple(key)


_FROM_SHAPE: dict[str, Callable[[Chooser, Shape], Any]] = {
    "axis_of": _axis,
    "axes_of": _axes,
    "permutation_of": _permutation,
    "reshape_of": _reshaped,
}
