"""A framework's function transformations, with which `gradspec.check` takes further derivatives."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeAlias

Tensors: TypeAlias = dict[str, Any]
TensorMap: TypeAlias = Callable[[Tensors], Tensors]


class AutodiffInterface(ABC):
    """One way to differentiate in a framework. PyTorch has two, which run different code."""

    name: str
    has_vmap = False
    compiles = True
    """Whether the framework's compiler can trace these transformations."""

    @abstractmethod
    def vjp(self, function: TensorMap, primals: Tensors) -> tuple[Tensors, TensorMap]:
        """Return the outputs, and a differentiable map from cotangents to gradients.

        The map takes cotangents of any float dtype, for any of the outputs. It gives zeros for a
        gradient that is missing.
        """

    def jvp(
        self, function: TensorMap, primals: Tensors, tangents: Tensors
    ) -> tuple[Tensors, Tensors]:
        """Return the outputs and their tangents, with zeros for a tangent that is missing."""
        raise NotImplementedError

    def vmap(self, function: TensorMap, axes: Mapping[str, int | None]) -> TensorMap:
        """Batch a function along one axis of each tensor. The outputs are batched along axis 0."""
        raise NotImplementedError

    def quiet(self) -> AbstractContextManager[Any]:
        """Return a context without the warnings about speed that each call of vmap would print."""
        return nullcontext()

    def batched_vjp(
        self, function: TensorMap, primals: Tensors, cotangents: Tensors
    ) -> tuple[Tensors, Tensors]:
        """Return the outputs, and the gradients for cotangents that are batched along axis 0."""
        outputs, pull = self.vjp(function, primals)
        return outputs, self.vmap(pull, dict.fromkeys(cotangents, 0))(cotangents)
