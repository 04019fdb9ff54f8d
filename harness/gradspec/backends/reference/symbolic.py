"""The reference's compiler for calls that differ, with or without symbolic sizes.

With symbolic sizes, a function runs once on tensors whose sizes are unknown, to list its op calls.
That list then serves inputs of every size.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NoReturn

from gradspec.backends.base import Backend, Function
from gradspec.errors import Unsupported
from refgrad import Tensor
from refgrad.compilation import Tracer


class _Unsized:
    """A tensor of known rank. Its `example` tells how many results an op gives, and their ranks."""

    def __init__(self, example: Tensor) -> None:
        self.example = example
        self.shape = (None,) * example.ndim

    def __getattr__(self, name: str) -> NoReturn:
        raise Unsupported("the reference keeps sizes symbolic only in a straight line of ops")


def _mapped(value: Any, change: Callable[[Any], Any], kind: type) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(_mapped(item, change, kind) for item in value)
    return change(value) if isinstance(value, kind) else value


@dataclass
class _OpList:
    ops: Mapping[str, Callable[..., Any]]
    inputs: Sequence[_Unsized]
    calls: list[tuple[str, Sequence[Any], Mapping[str, Any], Any]] = field(default_factory=list)
    results: Any = ()

    def record(self, op: str, *arguments: Any, **options: Any) -> Any:
        examples = _mapped(arguments, lambda x: x.example, _Unsized)
        results = _mapped(self.ops[op](*examples, **options), _Unsized, Tensor)
        self.calls.append((op, arguments, options, results))
        return results

    def run(self, *inputs: Tensor) -> Any:
        known = dict(zip(self.inputs, inputs, strict=True))
        for op, arguments, options, results in self.calls:
            found = self.ops[op](*_mapped(arguments, known.__getitem__, _Unsized), **options)
            is_tuple = isinstance(results, tuple)
            known.update(zip(results, found, strict=True) if is_tuple else [(results, found)])
        return _mapped(self.results, known.__getitem__, _Unsized)


def _for_any_sizes(backend: Backend, function: Function, examples: Sequence[Tensor]) -> Function:
    with Tracer().active() as tracer:
        found = _OpList(backend.ops, [_Unsized(tracer.input(x.shape, x.dtype)) for x in examples])
        backend.ops = {op: partial(found.record, op) for op in found.ops}
        try:
            found.results = function(*found.inputs)
        finally:
            backend.ops = found.ops
    return found.run


def for_any_call(backend: Backend, function: Function, symbolic: bool) -> Function:
    """Compile a function with `backend.static`, once for each set of Python numbers."""
    compiled: dict[str, Function] = {}

    def call(*inputs: Any) -> tuple[Any, ...]:
        def with_numbers(*given: Any) -> tuple[Any, ...]:
            rest = iter(given)
            return function(*(next(rest) if isinstance(x, Tensor) else x for x in inputs))

        tensors = [x for x in inputs if isinstance(x, Tensor)]
        key = repr([(x.ndim, x.dtype) if isinstance(x, Tensor) else x for x in inputs])
        if key not in compiled:
            listed = _for_any_sizes(backend, with_numbers, tensors) if symbolic else with_numbers
            compiled[key] = backend.static(listed)
        return compiled[key](*tensors)

    return call
