"""Helpers that run beside an adapter. Generated modules copy them: see `codegen/helpers.py`."""

import cProfile
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from gradspec.backends.adapter.refusals import refusing  # noqa: F401
from gradspec.backends.base import Backend, Function

if TYPE_CHECKING:
    backend = Backend()  # The prelude loads the user's adapter under this name.

calls: list[int] = []  # Calls of the Python code of a compiled function.
compiled_code: set[Any] = set()  # The code objects of the functions that were compiled.
entries: list[int] = []  # Recomputations.
symbols: list[bool] = []  # For each trace, whether some size was symbolic.


def numpy(tensor: Any) -> Any:
    return None if tensor is None else np.array(backend.numpy(tensor))


def on_each_rank(tensor: Any) -> Any:
    return None if tensor is None else [np.array(x) for x in backend.on_each_rank(tensor)]


def gradients(
    function: Function, inputs: Sequence[Any], cotangents: Sequence[Any], zeros: Sequence[Any]
) -> list[Any]:
    """Return differentiable gradients, with zeros where the adapter returns None."""
    found = backend.grad(function, inputs, cotangents)
    return [zero if g is None else g for g, zero in zip(found, zeros, strict=False)]


def pullback(
    function: Function, inputs: Sequence[Any], cotangents: Sequence[Any], zeros: Sequence[Any]
) -> tuple[Sequence[Any], list[Any]]:
    """Return all results, and the gradients of as many as there are cotangents."""
    counts = []

    def differentiated(*moved: Any) -> Any:
        counts.append(len(results := function(*moved)))
        return results[: len(cotangents)]

    outputs, found = backend.pullback(differentiated, inputs, cotangents)
    others = function(*inputs)[len(outputs) :] if counts[:1] != [len(outputs)] else ()
    filled = [zero if g is None else g for g, zero in zip(found, zeros, strict=False)]
    return (*outputs, *others), filled


def jacobians(function: Function, inputs: Sequence[Any], count: int, forward: bool) -> Any:
    """Return all results, and the Jacobians of the first `count`."""
    blocks = backend.jacobians(lambda *moved: function(*moved)[:count], inputs, forward)
    return function(*inputs), blocks


def rounds_products() -> bool:
    """Tell whether a product of float32 matrices loses what half precision cannot hold."""
    x = backend.array(np.full((1, 1), 1 + 2**-13, np.float32), "float32")
    return bool(backend.numpy(backend.ops["matmul"](x, x)).item() == 1)


def has_symbolic_size(inputs: Sequence[Any]) -> bool:
    sizes = [size for x in inputs for size in getattr(x, "shape", ())]
    return any(not isinstance(size, int | np.integer) or size < 0 for size in sizes)


def static(function: Function, symbolic: bool | None = None) -> Function:
    """Compile a function, and count in `calls` how often its Python code runs."""

    def program(*inputs: Any) -> Any:
        if not backend.is_compiling():
            calls.append(1)
        results = function(*inputs)
        if symbolic:
            symbols.append(has_symbolic_size(inputs))
        return results

    compiled_code.add(program.__code__)
    return backend.static(program) if symbolic is None else backend.dynamic(program, symbolic)


def static_step(step: Callable[..., Any], symbolic: bool | None = None) -> Callable[..., Any]:
    """Do the same for a function that returns a dict of tensors, some of which may be None."""
    is_tensor: dict[str, bool] = {}

    def tensors(*inputs: Any) -> Any:
        observed = step(*inputs)
        is_tensor.update({key: x is not None for key, x in observed.items()})
        return tuple(x for x in observed.values() if x is not None)

    compiled = static(tensors, symbolic)

    def call(*inputs: Any) -> Any:
        results = iter(compiled(*inputs))
        return {key: next(results) if is_there else None for key, is_there in is_tensor.items()}

    return call


def profiled(run: Callable[..., Any]) -> Callable[..., Any]:
    """Withdraw the evidence of compilation if a profiler sees Python run a compiled function.

    An adapter whose `is_compiling` is always true would hide every call from `calls`. A real
    compiler that replays side effects runs other code objects, so the profiler can tell.
    """
    earlier: list[int] = []

    def call(**arrays: Any) -> Any:
        if not earlier:  # This call compiles, so it proves nothing.
            earlier.append(1)
            observed, is_entered = run(**arrays), True
        else:
            with cProfile.Profile() as profile:
                observed = run(**arrays)
            is_entered = any(entry.code in compiled_code for entry in profile.getstats())
        observed["evidence"]["compiled"] &= not is_entered
        return observed

    return call


def recompute(function: Function) -> Function:
    """Checkpoint a function, and count its recomputations in `entries`."""
    forwards: list[int] = []

    def region(*inputs: Any) -> Any:
        if not backend.is_compiling() and not forwards:
            entries.append(1)  # The forward call has returned, so this is a recomputation.
        return function(*inputs)

    def call(*inputs: Any) -> Any:
        if backend.is_compiling():
            return backend.recompute(region)(*inputs)
        forwards.append(1)
        try:
            return backend.recompute(region)(*inputs)
        finally:
            forwards.pop()

    return call
