"""Kernels that go wrong on the path that they take for large tensors."""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import partial
from math import prod
from typing import Any

import numpy as np

import refgrad
from gradspec.audit.faults.examples import in_an_example
from gradspec.audit.faults.fault import (
    Faults,
    OpCall,
    OpFault,
    Patch,
    each_input,
    tensors_in,
    whole_op,
)
from gradspec.audit.faults.gradients import scaled
from gradspec.audit.mutant import SCALE
from gradspec.backends.base import Backend
from refgrad import Tensor
from refgrad.compilation import Tracer
from refgrad.core import Array, DType, Shape
from refgrad.primitives.structure import SUM

_BLOCK, _TILED_ABOVE = 256, 4096
_THREADED_ABOVE = 32768
_SHORT_SUM = 512
_accumulator: ContextVar[DType | None] = ContextVar("accumulator", default=None)
_NARROWER = {
    "half": {"float16": "float16", "bfloat16": "bfloat16"},
    "float32": {"float64": "float32"},
}


def _largest(call: OpCall) -> int:
    """Return the size of the largest input or result."""
    with refgrad.no_grad(), Tracer().active() as tracer:
        results = call.mapped(lambda x: tracer.input(x.shape, x.dtype))()
    return max(x.size for x in (*call.tensors(), *tensors_in(results)))


def _above(threshold: int) -> OpFault:
    def wrong(call: OpCall, name: str) -> Any:
        return call.with_backward(scaled, name) if _largest(call) > threshold else call()

    change = f"with a tensor of over {threshold:,} elements, the gradient of {{0}} is times {SCALE}"
    return OpFault("threshold", change, each_input, wrong, first="long axis")


def _lost_from(start: Callable[[int], int], g: Tensor) -> Tensor:
    kept = np.arange(g.size).reshape(g.shape) < start(g.size)
    result: Tensor = refgrad.where(Tensor(np.asarray(kept)), g, 0.0)
    return result


def _tail_lost(call: OpCall) -> Any:
    return call.with_backward(partial(_lost_from, lambda n: n - n % _BLOCK * (n > _TILED_ABOVE)))


def _last_thread_lost(call: OpCall) -> Any:
    threads = getattr(call.backend, "threads", 1)
    if threads < 2 or _largest(call) <= _THREADED_ABOVE:
        return call()
    return call.with_backward(partial(_lost_from, lambda n: n * (threads - 1) // threads))


def _running_sum(right: Callable[..., Array], x: Array, *, axes: Shape, sizes: Shape) -> Any:
    if (dtype := _accumulator.get()) is None or prod(sizes) <= _SHORT_SUM or not x.size:
        return right(x, axes=axes, sizes=sizes)
    rows = np.moveaxis(x, axes, range(-len(axes), 0))
    rows = rows.reshape(*rows.shape[: -len(axes)], -1)
    return np.add.accumulate(rows.astype(dtype), -1)[..., -1].astype(x.dtype)


def _watch_sums(backend: Backend, *_: object) -> Iterator[Patch]:
    _accumulator.set(None)
    yield SUM, "value", partial(_running_sum, SUM.value)


def _narrow_sums(precision: str, call: OpCall) -> Any:
    """The choice outlasts the call, so that it holds for the backward pass too."""
    narrower = _NARROWER[precision].get(call.floats()[0].dtype.name)
    _accumulator.set(np.dtype(narrower) if narrower else None)
    return call()


def _adds_up(call: OpCall) -> bool:
    with Tracer().active() as tracer:
        traced = call.mapped(lambda x: tracer.input(x.shape, x.dtype, x.requires_grad))
        outputs = tensors_in(traced())
        cotangents = [tracer.input(y.shape, y.dtype) for y in outputs]
        refgrad.grad(outputs, traced.floats(), cotangents)
    return any(x.primitive is SUM and prod(x.params["sizes"]) > 1 for x in tracer.record)


def _accumulating(precision: str, words: str, first: str) -> OpFault:
    change = f"a sum of over {_SHORT_SUM} terms {words}"
    wrong, fits = partial(_narrow_sums, precision), in_an_example(_adds_up)
    return OpFault("narrow sum", change, whole_op, wrong, fits, _watch_sums, first=first)


FAULTS = Faults(
    [
        _above(2048),
        _above(_THREADED_ABOVE),
        OpFault(
            "tail",
            f"a gradient of over {_TILED_ABOVE:,} elements is 0 past its last block of {_BLOCK}",
            whole_op,
            _tail_lost,
            first="long axis",
        ),
        OpFault(
            "threads",
            f"with a tensor of over {_THREADED_ABOVE:,} elements, the last thread's gradient is 0",
            whole_op,
            _last_thread_lost,
            first="long axis",
        ),
        _accumulating("half", "in half precision accumulates in it", "half precision"),
        _accumulating("float32", "in float64 accumulates in float32", "long reduction"),
    ],
    ["sizes"],
)
