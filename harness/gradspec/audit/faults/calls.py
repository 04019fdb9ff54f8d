"""A compiler that reuses code for a call which it does not fit."""

from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np

from gradspec.audit.faults.fault import (
    STATIC,
    Faults,
    MethodFault,
    OpCall,
    OpFault,
    Patch,
    each_input,
    tensors_in,
)
from gradspec.audit.faults.gradients import scaled, with_backward, with_gradient_of
from gradspec.audit.mutant import Subject
from gradspec.backends.base import Backend, Function
from gradspec.program.signature import signature
from gradspec.spec.loader import Spec
from refgrad import Tensor
from refgrad.tape import setting

_Inputs = Sequence[Any]
_History = Sequence[_Inputs]
"""The inputs of each call so far. The last is the present one."""
_Wrong = Callable[[Function, _History], Any]
_first_trace: ContextVar[dict[str, Any] | None] = ContextVar("first_trace", default=None)


def _cache(kind: str, change: str, wrong: _Wrong, first: str) -> MethodFault:
    def dynamic(right: Callable[..., Function], *arguments: Any) -> Function:
        compiled, history = right(*arguments), list[_Inputs]()

        def call(*inputs: Any) -> Any:
            history.append(inputs)
            return wrong(compiled, history)

        return call

    return MethodFault(kind, change, "dynamic", dynamic, first=first)


def _sizes(inputs: _Inputs) -> tuple[int, ...]:
    return tuple(size for x in tensors_in(inputs) for size in x.shape)


def _with_sizes(assume: Callable[[list[tuple[int, ...]]], Sequence[int]]) -> _Wrong:
    """Let backward divide by other sizes than the call has, as that of a mean would."""

    def wrong(compiled: Function, history: _History) -> Any:
        own, calls_before = _sizes(history[-1]), len(history)

        def change(g: Tensor) -> Tensor:
            assumed = assume([*map(_sizes, history[:calls_before])])
            pairs = zip(own, assumed, strict=True)
            return scaled(g, next((n / m for n, m in pairs if n != m and m), 1.0))

        return tuple(with_backward(y, change) for y in compiled(*history[-1]))

    return wrong


def _generalised(sizes: list[tuple[int, ...]]) -> tuple[int, ...]:
    """Return the sizes of the call at which a compiler would make them symbolic."""
    return next((own for own in sizes if own != sizes[0]), sizes[0])


def _second_sizes(sizes: list[tuple[int, ...]]) -> Sequence[int]:
    return sizes[-1] if sizes[-1] == sizes[0] else _generalised(sizes)


def _still_equal(sizes: list[tuple[int, ...]]) -> Sequence[int]:
    traced, assumed = _generalised(sizes), list(sizes[-1])
    for i, j in combinations(range(len(traced)), 2) if sizes[-1] != sizes[0] else ():
        assumed[j] = assumed[i] if traced[i] == traced[j] > 1 else assumed[j]
    return assumed


def _never_one(sizes: list[tuple[int, ...]]) -> Sequence[int]:
    return [first if n == 1 else n for first, n in zip(sizes[0], sizes[-1], strict=True)]


def _latest_sizes(compiled: Function, history: _History) -> Any:
    return _with_sizes(lambda _: _sizes(history[-1]))(compiled, history)


def _numbers_of(old: _Inputs, new: _Inputs, kind: type = float) -> list[Any]:
    def is_kept(x: Any) -> bool:
        return any(map(is_kept, x)) if isinstance(x, tuple) else type(x) is kind

    return [x if is_kept(x) else y for x, y in zip(old, new, strict=True)]


def _first_numbers(kind: type, compiled: Function, history: _History) -> Any:
    return compiled(*_numbers_of(history[0], history[-1], kind))


def _first_numbers_in_backward(compiled: Function, history: _History) -> Any:
    return with_gradient_of(compiled(*history[-1]), _first_numbers(float, compiled, history))


def _numbers(inputs: _Inputs) -> tuple[Any, ...]:
    return tuple(x for x in inputs if not isinstance(x, Tensor))


def _second_numbers(compiled: Function, history: _History) -> Any:
    others = [own for own in history if _numbers(own) != _numbers(history[0])]
    is_first = _numbers(history[-1]) == _numbers(history[0])
    return compiled(*(history[-1] if is_first else _numbers_of(others[0], history[-1])))


def _same_hash(compiled: Function, history: _History) -> Any:
    found = next(own for own in history if hash(_numbers(own)) == hash(_numbers(history[-1])))
    return compiled(*_numbers_of(found, history[-1]))


def _as_if_contiguous(x: Tensor) -> Tensor:
    return Tensor(np.ravel(x.numpy(), "K").reshape(x.shape), x.edge)


def _first_strides(compiled: Function, history: _History) -> Any:
    def read(first: Any, x: Any) -> Any:
        is_assumed = isinstance(x, Tensor) and first.numpy().flags.c_contiguous
        return _as_if_contiguous(x) if is_assumed else x

    return compiled(*map(read, history[0], history[-1]))


def _later_cotangents(compiled: Function, history: _History) -> Any:
    results = compiled(*history[-1])
    return tuple(with_backward(y, _as_if_contiguous) for y in results) if history[1:] else results


def _first_requires_grad(compiled: Function, history: _History) -> Any:
    def passed(first: Any, x: Any) -> Any:
        return Tensor(x.value) if isinstance(x, Tensor) and not first.requires_grad else x

    return compiled(*map(passed, history[0], history[-1]))


def _watch(backend: Backend, *_: object) -> Iterator[Patch]:
    right = backend.dynamic

    def dynamic(fn: Function, symbolic: bool) -> Function:
        compiled, kept = right(fn, symbolic), dict[str, Any]()

        def call(*inputs: Any) -> Any:
            with setting(_first_trace, kept):
                return compiled(*inputs)

        return call

    yield backend, "dynamic", dynamic


def _at_first(name: str, value: Any) -> Any:
    kept = _first_trace.get()
    return value if kept is None else kept.setdefault(name, value)


def _op_keeps_its_size(call: OpCall, name: str) -> Any:
    size = sum(x.size for x in call.tensors(name))
    first = _at_first(name, size)
    is_stale = first and first != size
    return call.with_backward(lambda g: scaled(g, size / first), name) if is_stale else call()


def _op_keeps_an_option(call: OpCall, name: str) -> Any:
    return replace(call, options={**call.options, name: _at_first(name, call.options[name])})()


def _inputs_with_an_axis(spec: Spec) -> Iterator[Subject]:
    declared = spec.body.inputs
    return (own for own in each_input(spec) if own[0] not in declared or declared[own[0]].shape)


def _float_options(spec: Spec) -> Iterator[Subject]:
    for name in signature(str(spec.op)).options:
        choices = spec.body.params[name].choices if name in spec.body.params else None
        if sum(type(choice) is float for choice in choices or ()) > 1:
            yield (name,)


_SIZES, _NUMBERS, _STRIDES = "with other sizes", "other numbers", "other strides"
FAULTS = Faults(
    [
        _cache(
            "size", "backward keeps the first call's sizes", _with_sizes(lambda x: x[0]), _SIZES
        ),
        _cache("size", "backward keeps the second sizes", _with_sizes(_second_sizes), _SIZES),
        _cache(
            "size",
            "backward assumes that equal sizes stay equal",
            _with_sizes(_still_equal),
            _SIZES,
        ),
        _cache(
            "size", "backward does not expect a size to become 1", _with_sizes(_never_one), _SIZES
        ),
        _cache("size", "backward uses the sizes of the latest call", _latest_sizes, _SIZES),
        _cache("number", "the key leaves out floats", partial(_first_numbers, float), _NUMBERS),
        _cache("number", "the key leaves out integers", partial(_first_numbers, int), _NUMBERS),
        _cache("number", "backward's key leaves out floats", _first_numbers_in_backward, _NUMBERS),
        _cache("number", "the second floats serve all later ones", _second_numbers, _NUMBERS),
        _cache("number", "the key is the hash of the numbers", _same_hash, _NUMBERS),
        _cache("strides", "the key leaves out the strides of inputs", _first_strides, _STRIDES),
        _cache("strides", "later cotangents are read as contiguous", _later_cotangents, _STRIDES),
        _cache("requires_grad", "the key leaves out requires_grad", _first_requires_grad, _STRIDES),
        OpFault(
            "size",
            "compiled, its backward keeps the first call's size of {0}",
            _inputs_with_an_axis,
            _op_keeps_its_size,
            watch=_watch,
            first=_SIZES,
        ),
        OpFault(
            "number",
            "compiled, it keeps the first call's {0}",
            _float_options,
            _op_keeps_an_option,
            watch=_watch,
            first=_NUMBERS,
        ),
    ],
    ["calls"],
    STATIC,
)
