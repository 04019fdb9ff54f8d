"""The bundled NumPy reference as a backend. It uses only the public `Backend` interface."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from importlib import metadata
from typing import Any

import numpy as np
from numpy.typing import NDArray

import refgrad
from gradspec.backends.base import Backend, Function
from gradspec.backends.reference.symbolic import for_any_call
from gradspec.program.dtypes import DTYPES, numpy_type
from refgrad import Tensor
from refgrad.autodiff import as_tuple


class Reference(Backend):
    name = "reference"
    dtypes: Sequence[str] = DTYPES
    ops = refgrad.OPS
    takes_none_cotangents = True
    threads = 1
    """The reference computes on one thread, but a subclass may split its work by this number."""

    def __init__(self) -> None:
        self.mesh = refgrad.Mesh(2)

    def define(self, name: str, definitions: str) -> str:
        """Add an op from saved definitions, and return its key in `ops`."""
        if (key := f"{name} of {definitions}") not in self.ops:
            from gradspec.spec.defined.saved import define

            self.ops = {**self.ops, key: define(json.loads(definitions))[name].function}
        return key

    def array(self, value: NDArray[Any], dtype: str) -> Tensor:
        return refgrad.tensor(value, numpy_type(dtype))

    def numpy(self, tensor: Tensor) -> NDArray[Any]:
        return _bfloat16_as_float32(tensor.numpy())

    def vjp(
        self, fn: Function, inputs: Sequence[Tensor], cotangents: Sequence[Tensor]
    ) -> tuple[Sequence[Tensor], Sequence[Tensor | None]]:
        return refgrad.vjp(fn, inputs, cotangents)

    def strided(self, value: NDArray[Any], dtype: str) -> Tensor:
        return Tensor(value.astype(numpy_type(dtype), copy=False))

    def jvp(
        self, fn: Function, inputs: Sequence[Tensor], tangents: Sequence[Tensor]
    ) -> tuple[Sequence[Tensor], Sequence[Tensor]]:
        return refgrad.jvp(fn, inputs, tangents)

    def grad(
        self, fn: Function, inputs: Sequence[Tensor], cotangents: Sequence[Tensor]
    ) -> Sequence[Tensor | None]:
        return refgrad.grad(fn(*inputs), inputs, cotangents, create_graph=True)

    def pullback(
        self, fn: Function, inputs: Sequence[Tensor], cotangents: Sequence[Tensor]
    ) -> tuple[Sequence[Tensor], Sequence[Tensor]]:
        return refgrad.pullback(fn, inputs, cotangents)

    def jacobians(self, fn: Function, inputs: Sequence[Tensor], forward: bool) -> Sequence[Tensor]:
        return refgrad.jacobians(fn, inputs, None, forward)[1]

    def vmap(self, fn: Function, axes: Sequence[int | None], result_axis: int) -> Function:
        return lambda *inputs: refgrad.vmap(fn, inputs, axes, result_axis)

    def cond(
        self, predicate: Tensor, if_true: Function, if_false: Function, operands: Sequence[Tensor]
    ) -> Sequence[Tensor]:
        return refgrad.cond(predicate, if_true, if_false, operands)

    def scan(
        self,
        fn: Function,
        carries: Sequence[Tensor],
        scanned: Sequence[Tensor],
        length: int,
        reverse: bool,
    ) -> Sequence[Tensor]:
        return refgrad.scan(fn, carries, scanned, length, reverse)

    def while_loop(
        self, fn: Function, count: Tensor, carries: Sequence[Tensor], limit: int
    ) -> Sequence[Tensor]:
        return refgrad.while_loop(fn, count, carries, limit)

    def custom_jvp(
        self, forward: Callable[..., Any], backward: Callable[..., Any], jvp: Callable[..., Any]
    ) -> Function:
        return refgrad.custom_jvp(forward, jvp)

    def autocast(self, dtype: str) -> AbstractContextManager[Any]:
        return refgrad.autocast(numpy_type(dtype))

    def in_place(self, op: str, inputs: Sequence[Any], options: Mapping[str, Any]) -> None:
        refgrad.overwrite(inputs[0], self.ops[op](*inputs, **options), op, options)

    def as_view(self, result: Any, x: Tensor, op: str, options: Mapping[str, Any]) -> Any:
        """Let the result of a view op share memory. refgrad's ops do that only when asked."""
        return refgrad.as_view(result, x, op, options)

    def keeping_aliases(self, wrap: Callable[[Function], Function], fn: Function) -> Function:
        """Compile a function whose arguments share memory."""
        return refgrad.keeping_aliases(wrap, fn)

    def set_threads(self, count: int) -> int:
        before, self.threads = self.threads, count
        return before

    def version(self) -> str:
        return metadata.version("gradspec")

    def seed(self, seed: int) -> None:
        refgrad.seed(seed)

    def custom(self, forward: Callable[..., Any], backward: Callable[..., Any]) -> Function:
        return refgrad.custom_function(forward, backward)

    def static(self, fn: Function) -> Function:
        compiled = refgrad.static(fn)
        return lambda *inputs: as_tuple(compiled(*inputs))

    def dynamic(self, fn: Function, symbolic: bool) -> Function:
        return for_any_call(self, fn, symbolic)

    def recompute(self, fn: Function) -> Function:
        return refgrad.recompute(fn)

    def distribute(self, tensor: Tensor, axis: int | None) -> Tensor:
        placement = refgrad.Replicate() if axis is None else refgrad.Shard(axis)
        return refgrad.distribute(tensor, self.mesh, [placement])

    def local_shapes(self, tensor: Tensor) -> Sequence[Sequence[int]]:
        return [piece.shape for piece in refgrad.local_arrays(tensor)]

    def from_terms(self, terms: Sequence[Tensor]) -> Tensor:
        return refgrad.from_terms([term.numpy() for term in terms], self.mesh)

    def on_each_rank(self, tensor: Tensor) -> Sequence[NDArray[Any]]:
        return [_bfloat16_as_float32(whole) for whole in refgrad.on_each_rank(tensor)]


def _bfloat16_as_float32(array: NDArray[Any]) -> NDArray[Any]:
    return array.astype(np.float32) if array.dtype.type.__name__ == "bfloat16" else array
