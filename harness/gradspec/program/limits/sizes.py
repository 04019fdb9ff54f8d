"""Check the sizes of tensors in a spec or a saved case, without allocating anything large."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import prod
from typing import Any

import refgrad
from gradspec.program.dtypes import Shape
from gradspec.program.signature import signature
from refgrad import Tensor
from refgrad.autodiff import as_tuple
from refgrad.compilation import Tracer
from refgrad.core import DType
from refgrad.graph import Instruction
from refgrad.ops.facts import FACTS
from refgrad.tape import recording, setting

MAX_RANK = 16
MAX_ELEMENTS = 1_000_000
MAX_TOTAL = 20_000_000
"""The limit on the elements of all the tensors of one program."""
MAX_INSIDE = 4_000_000
"""The limit on the elements of an array that the reference makes inside an op or its VJP."""
_MAX_STEPS_INSIDE = 10_000
_ALWAYS_AFFORDABLE = 1_000
"""A call whose input sizes multiply to no more than this needs no trial.

Apart from its index table, no op makes an array larger than the square of that product.
"""
_ARRAY_TOO_LARGE = f"the reference would need an array over the limit of {MAX_INSIDE:,} elements"


class TooLarge(ValueError):
    """A size is over a limit, which the message names."""


def elements(shape: Shape) -> int:
    """Count elements, treating an empty axis as size 1: reducing over it leaves the other axes."""
    return prod(max(size, 1) for size in shape)


def check_shape(shape: Shape, what: str) -> None:
    """Raise `TooLarge` if a shape has too many axes or elements."""
    if len(shape) > MAX_RANK:
        raise TooLarge(f"{what} has {len(shape)} axes, over the limit of {MAX_RANK}")
    if elements(shape) > MAX_ELEMENTS:
        raise TooLarge(f"{what} has shape {shape}, over the limit of {MAX_ELEMENTS:,} elements")


def check_total(count: int) -> None:
    if count > MAX_TOTAL:
        raise TooLarge(f"the tensors together are over the limit of {MAX_TOTAL:,} elements")


def check_call(op: str, inputs: Sequence[Any], options: Mapping[str, Any]) -> None:
    """Raise `TooLarge` if the reference cannot afford an op or its gradient.

    The options must already have passed `check_option`.
    """
    shapes = [x.shape if isinstance(x, Tensor) else () for x in _flat(inputs)]
    table = FACTS[op].estimate_table(dict(zip(signature(op).inputs, shapes, strict=False)), options)
    if table > MAX_INSIDE:
        raise TooLarge(f"{op}: {_ARRAY_TOO_LARGE}")
    if max(table, prod(map(elements, shapes))) <= _ALWAYS_AFFORDABLE:
        return
    types = tuple(_type_of(x) for x in inputs)
    if cause := _exceeded_limit(_Call(op, types, repr(options), options)):
        raise TooLarge(cause)


@dataclass(frozen=True)
class _Call:
    op: str
    types: tuple[Any, ...]
    options_repr: str
    options: Mapping[str, Any] = field(compare=False)  # A slice has no hash.


@lru_cache(maxsize=1024)
def _exceeded_limit(call: _Call) -> str | None:
    """Trace the call and its gradient, and return the message of any limit that it exceeds.

    The result is cached because a spec makes the same call in many draws.
    """
    tracer, stage = Tracer(), ""
    tracer.record = _LimitedRecord()
    try:
        with tracer.active(), setting(recording, True):
            inputs = [_symbolic(x, tracer) for x in call.types]
            results = as_tuple(refgrad.OPS[call.op](*inputs, **call.options))
            outputs = [y for y in results if y is not None]
            for y in outputs:
                check_shape(y.shape, f"the result of {call.op}")
            stage = f"the gradient of {call.op}: "
            sources = [x for x in _flat(inputs) if isinstance(x, Tensor) and x.requires_grad]
            refgrad.grad([y for y in outputs if y.requires_grad], sources)
    except TooLarge as error:
        return f"{stage}{error}"
    return None


class _LimitedRecord(list[Instruction]):
    """A trace's list of instructions that raises as soon as one exceeds a limit."""

    def append(self, step: Instruction) -> None:
        if elements(step.result.shape) > MAX_INSIDE:
            raise TooLarge(_ARRAY_TOO_LARGE)
        if len(self) >= _MAX_STEPS_INSIDE:
            raise TooLarge(f"the reference would go over the limit of {len(self):,} steps")
        super().append(step)


def _flat(inputs: Iterable[Any]) -> list[Any]:
    return [x for item in inputs for x in (item if isinstance(item, tuple | list) else [item])]


@dataclass(frozen=True)
class _Type:
    shape: Shape
    dtype: DType


def _type_of(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return tuple(map(_type_of, value))
    return _Type(value.shape, value.dtype) if isinstance(value, Tensor) else value


def _symbolic(value: Any, tracer: Tracer) -> Any:
    if isinstance(value, tuple):
        return [_symbolic(item, tracer) for item in value]
    if not isinstance(value, _Type):
        return value
    return tracer.input(value.shape, value.dtype, value.dtype.kind in "fc")
