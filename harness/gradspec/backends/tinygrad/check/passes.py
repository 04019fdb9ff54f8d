"""Run a forward and a backward pass in tinygrad, eagerly or through TinyJit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from tinygrad import Device, Tensor, TinyJit

from gradspec.backends.framework import Backward, Function, Tensors
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Array

_JIT_CLASS = type(TinyJit(lambda: None))


def from_numpy(values: Array, dtype: Any, device: str | None) -> Any:
    """Make a lazy tensor. From a 0-d array, tinygrad would make a constant without a gradient."""
    return Tensor(values.flatten(), device, dtype).reshape(values.shape)


def call(function: Function, tensors: Sequence[Any]) -> Tensors:
    """Call the user's function, and raise `Unsupported` for what cannot be differentiated."""

    def refuse(*args: Any, **kwargs: Any) -> None:
        raise Unsupported("no gradient passes through a TinyJit; check the function that it wraps")

    # The user's TinyJit must not run at all: it would capture the check's tensors for good.
    graphs, original = [x.uop for x in tensors], _JIT_CLASS.__call__
    setattr(_JIT_CLASS, "__call__", refuse)  # noqa: B010
    try:
        outputs = function(*tensors)
    finally:
        setattr(_JIT_CLASS, "__call__", original)  # noqa: B010
    if any(x.uop is not graph for x, graph in zip(tensors, graphs, strict=True)):
        raise Unsupported("it assigns to an argument; wrap it in a function that passes a clone")
    return outputs


def eager(function: Function, tensors: Sequence[Any], leaves: Tensors) -> tuple[Tensors, Backward]:
    """Run the forward pass, and return its outputs with a function that runs the backward pass.

    Realizing a tensor removes its history. So the gradients' graph is built first, from buffers
    that are filled with the cotangents later.
    """
    outputs = call(function, tensors)
    buffers = {
        name: Tensor.empty(x.shape, dtype=x.dtype, device=x.device) for name, x in outputs.items()
    }
    gradients, failure = {}, None
    try:
        gradients = _gradients(outputs, buffers, leaves)
    except Exception as error:
        failure = error
    outputs = _computed(outputs)

    def backward(cotangents: Tensors) -> Tensors:
        if failure:
            raise failure
        for name, cotangent in _filled(cotangents, outputs).items():
            buffers[name].assign(cotangent).realize()
        return _computed(gradients)

    return outputs, backward


@dataclass(frozen=True)
class Jitted:
    """A function in static mode. No gradient passes through a TinyJit, so it wraps both passes."""

    function: Function
    evidence: set[str]

    def __call__(self, *tensors: Any) -> Tensors:
        return self.forward(tensors, {})[0]

    def forward(self, tensors: Sequence[Any], leaves: Tensors) -> tuple[Tensors, Backward]:
        shapes = call(self.function, tensors)
        if Tensor._device_rng_counters:  # The seeding before each pass empties this table.
            raise Unsupported("it draws random numbers, and a replay cannot be seeded")
        positions = {id(x): n for n, x in enumerate(tensors)}

        def both_passes(inputs: Sequence[Any], cotangents: Tensors) -> Tensors:
            # The leaves that are not inputs are parameters, which TinyJit captures by reference.
            own = {
                name: inputs[positions[id(x)]] if id(x) in positions else x
                for name, x in leaves.items()
            }
            return _gradients(call(self.function, inputs), cotangents, own)

        def backward(cotangents: Tensors) -> Tensors:
            self.evidence.clear()  # It must hold for the gradients, not only for the outputs.
            return self._replayed(both_passes, tensors, _filled(cotangents, shapes))

        return self._replayed(lambda x, _: call(self.function, x), tensors, {}), backward

    def _replayed(
        self,
        step: Callable[[Sequence[Any], Tensors], Tensors],
        tensors: Sequence[Any],
        cotangents: Tensors,
    ) -> Tensors:
        """Return what a replay of `step` gives, on values that the capture has not seen."""
        python_calls = []

        def counted(inputs: Sequence[Any], cotangents: Tensors) -> Tensors:
            python_calls.append(1)
            return _computed(step(inputs, cotangents))

        def warm_up() -> list[Array]:
            flipped = {name: _flipped(x) for name, x in cotangents.items()}
            return [x.numpy().copy() for x in jit(list(map(_flipped, tensors)), flipped).values()]

        # TinyJit runs the first call as it is and captures the second.
        jit = TinyJit(counted)
        pairs = zip(warm_up(), warm_up(), strict=True)
        if not all(np.array_equal(first, second, equal_nan=True) for first, second in pairs):
            raise Unsupported("its result changes between calls, and TinyJit needs three")
        python_calls.clear()
        results: Tensors = jit(tensors, cotangents)
        if not python_calls:
            self.evidence.add("static")
        return results


def _flipped(tensor: Any) -> Any:
    return from_numpy(np.flip(tensor.numpy()), tensor.dtype, tensor.device)


def _filled(cotangents: Tensors, outputs: Tensors) -> Tensors:
    """Add a cotangent of zeros for each output that has none."""
    return {
        name: cotangents[name]
        if name in cotangents
        else from_numpy(np.zeros(x.shape), x.dtype, x.device)
        for name, x in outputs.items()
    }


def _gradients(outputs: Tensors, cotangents: Tensors, leaves: Tensors) -> Tensors:
    """Differentiate all outputs at once, since a `grad_fxn` takes all of its cotangents."""
    if not (outputs and leaves):
        return {}
    first, *others = ((outputs[name] * cotangents[name]).sum() for name in outputs)
    return dict(zip(leaves, sum(others, first).gradient(*leaves.values()), strict=True))


def _computed(tensors: Tensors) -> Tensors:
    """Compute copies in new buffers. TinyJit would not replay a mere view of one of its inputs."""
    copies = {name: x.clone(x.device or Device.DEFAULT).is_param_() for name, x in tensors.items()}
    if nonempty := [x for x in copies.values() if x.numel()]:
        Tensor.realize(*nonempty)
    return copies
