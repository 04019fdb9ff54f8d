"""Name the tensors of a model that is made of modules, whatever a step has done to it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from gradspec.program.dtypes import Array
from gradspec.recording.result import ModelTensor
from gradspec.recording.setup import Setup, is_movable

GIVEN_NAME = "_gradspec_name"
"""The attribute in which a module keeps the name that it had when the step was given the model.
It stays right if the step wraps, copies or renumbers the module."""


class ModuleAccess(ABC):
    """How to read and write the modules and tensors of one framework."""

    @abstractmethod
    def modules(self, model: Any) -> Iterator[tuple[str, Any]]:
        """Yield every module under each of its paths, the model first and with an empty path."""

    @abstractmethod
    def parameters(self, module: Any) -> Mapping[str, Any]:
        """Return the module's own float parameters."""

    @abstractmethod
    def buffers(self, module: Any) -> Mapping[str, Any]:
        """Return the module's own persistent buffers."""

    @abstractmethod
    def values(self, tensor: Any) -> Array:
        """Return the whole tensor as an array, which may share its memory."""

    @abstractmethod
    def assign(self, tensor: Any, values: Array) -> None: ...

    @abstractmethod
    def is_parameter(self, tensor: Any) -> bool: ...

    @abstractmethod
    def is_trainable(self, tensor: Any) -> bool: ...

    @abstractmethod
    def gradient(self, tensor: Any) -> Any:
        """Return the gradient as a tensor, or None."""

    @abstractmethod
    def set_gradient(self, tensor: Any, gradient: Any) -> None:
        """Give a tensor a gradient: a tensor, an array or None."""

    @abstractmethod
    def scaled(self, tensor: Any, factor: float) -> Any:
        """Return a new tensor with the same layout."""

    @abstractmethod
    def input_axis(self, module: Any, name: str) -> int | None:
        """See `ModelTensor.input_axis`."""

    @abstractmethod
    def is_traceable(self, node: Any) -> bool:
        """Whether an argument or a result of a module is a float tensor that can be read."""

    @abstractmethod
    def alias(self, tensor: Any) -> Any:
        """Return the same values as a new node of the graph."""

    def named(self, model: Any, buffers: bool = False) -> Iterator[tuple[str, Any, Any]]:
        """Yield the name, the tensor and the module of each parameter, or of each buffer."""
        for path, module in self.modules(model):
            path = vars(module).get(GIVEN_NAME, path)
            for name, tensor in (self.buffers if buffers else self.parameters)(module).items():
                yield f"{path}.{name}" if path else name, tensor, module

    def model_tensors(self, model: Any) -> list[ModelTensor]:
        found = []
        for is_buffer in (False, True):
            names: dict[int, list[str]] = {}
            first: dict[int, tuple[Any, Any]] = {}
            for name, tensor, module in self.named(model, is_buffer):
                names.setdefault(id(tensor), []).append(name)
                first.setdefault(id(tensor), (tensor, module))
            for key, (tensor, module) in first.items():
                own, values = tuple(names[key]), self.values(tensor)
                axis = self.input_axis(module, own[0].rpartition(".")[2])
                is_trainable = not is_buffer and self.is_trainable(tensor)
                if values.dtype.kind == "f":
                    found.append(ModelTensor(own, values, is_trainable, is_buffer, axis))
        return found

    def prepare(self, model: Any, setup: Setup) -> None:
        """Mark the modules of a new copy with their names, and give it the setup's weights."""
        for path, module in self.modules(model):
            vars(module).setdefault(GIVEN_NAME, path)
        for name, tensor, _ in (*self.named(model), *self.named(model, buffers=True)):
            if setup.weights and name in setup.weights:
                self.assign(tensor, setup.weights[name])
        distinct = {id(tensor): tensor for _, tensor, _ in self.named(model) if setup.jitter}
        for number, tensor in enumerate(distinct.values()):
            values = np.require(self.values(tensor), requirements=["C", "W"])
            if is_movable(values, self.is_trainable(tensor)):
                setup.move(values, number)
                self.assign(tensor, values)
