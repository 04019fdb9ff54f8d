"""An adapter's optional transformations, for the further derivatives of `gradspec.check`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol

from gradspec.backends import base
from gradspec.backends.adapter.target import AdapterTarget
from gradspec.backends.autodiff_interface import AutodiffInterface, TensorMap, Tensors
from gradspec.backends.framework import Function


class _Library(Protocol):
    backend: base.Backend
    target: AdapterTarget

    def with_zeros(self, found: Sequence[Any], like: Iterable[Any]) -> list[Any]: ...

    def returning_a_tuple(self, function: Function) -> tuple[base.Function, list[str]]: ...


class Members(AutodiffInterface):
    def __init__(self, library: _Library) -> None:
        self.library, self.backend, self.name = library, library.backend, library.target.name
        self.methods = library.target.methods
        self.has_vmap = {"vmap", "pullback"} <= set(self.methods)

    def _positional(self, function: TensorMap, inputs: Sequence[str]) -> tuple[Any, list[str]]:
        def call(*tensors: Any) -> Tensors:
            return function(dict(zip(inputs, tensors, strict=True)))

        return self.library.returning_a_tuple(call)

    def vjp(self, function: TensorMap, primals: Tensors) -> tuple[Tensors, TensorMap]:
        outputs, (call, _) = function(primals), self._positional(function, [*primals])

        def pull(cotangents: Tensors) -> Tensors:
            seeds = self.library.with_zeros([*map(cotangents.get, outputs)], outputs.values())
            if "pullback" in self.methods:
                _, found = self.backend.pullback(call, [*primals.values()], seeds)
            else:
                found = self.backend.grad(call, [*primals.values()], seeds)
            return dict(zip(primals, self.library.with_zeros(found, primals.values()), strict=True))

        return outputs, pull

    def jvp(
        self, function: TensorMap, primals: Tensors, tangents: Tensors
    ) -> tuple[Tensors, Tensors]:
        call, names = self._positional(function, [*primals])
        outputs, found = self.backend.jvp(call, [*primals.values()], [tangents[x] for x in primals])
        moved = self.library.with_zeros(found, outputs)
        return dict(zip(names, outputs, strict=True)), dict(zip(names, moved, strict=True))

    def vmap(self, function: TensorMap, axes: Mapping[str, int | None]) -> TensorMap:
        call, names = self._positional(function, [*axes])

        def batched(tensors: Tensors) -> Tensors:
            results = self.backend.vmap(call, [*axes.values()], 0)(*(tensors[x] for x in axes))
            return dict(zip(names, results, strict=True))

        return batched
