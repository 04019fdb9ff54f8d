"""Helpers that run beside tinygrad. Generated modules copy them: see `codegen/helpers.py`."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from tinygrad import Context, Device, Tensor, TinyJit
from tinygrad.nn.optim import SGD

Function = Callable[..., Any]

calls = [1]  # Calls of the Python function under TinyJit. Only a replay leaves this empty.


def leaf(array: Any, dtype: Any) -> Any:
    """Make a tensor. From an array of rank 0, tinygrad would make a constant with no gradient."""
    return Tensor(array.reshape(-1), dtype=dtype).reshape(array.shape).realize()


def cloned(tensor: Any) -> Any:
    if tensor is None or 0 in tensor.shape:
        return tensor
    return tensor.clone(tensor.device or Device.DEFAULT)


def snapshot(tensor: Any) -> Any:
    """Realize a copy, because a tensor that has been realized passes no gradient on."""
    return None if tensor is None else cloned(tensor).realize()


def numpy(tensor: Any, other_dtype: str | None = None) -> Any:
    """Read a tensor. bfloat16 becomes float32, and any other dtype `other_dtype` if given.

    A constant has no device, and tinygrad would read it through one that needs clang.
    """
    if tensor is None:
        return None
    tensor = tensor if tensor.device else cloned(tensor)
    if other_dtype and "bfloat16" not in str(tensor.dtype):
        tensor = tensor.cast(other_dtype)
    return tensor.numpy().copy()


def on_each_device(tensor: Any, mesh: Sequence[str], other_dtype: str | None = None) -> Any:
    """Read each device's copy of a replicated tensor, or the whole of any other tensor."""
    if tensor is None:
        return None
    if not isinstance(tensor.device, tuple) or 0 in tensor.shape:
        views = [tensor]
    elif tensor.realize().uop.axis is None:
        views = [Tensor(tensor.uop.mselect(rank)) for rank in range(len(mesh))]
    else:
        views = [tensor.to(mesh[0])]
    return [numpy(view, other_dtype) for view in views]


def layout(tensor: Any) -> dict[str, Any] | None:
    if not isinstance(tensor.device, tuple):
        return None
    axis = tensor.uop.axis
    return {"mesh": [len(tensor.device)], "placements": ["replicate" if axis is None else axis]}


def gradients(outputs: Sequence[Any], inputs: Sequence[Any], cotangents: Sequence[Any]) -> Any:
    each = [out.gradient(*inputs, gradient=g) for out, g in zip(outputs, cotangents, strict=True)]
    return [sum(terms[1:], terms[0]) for terms in zip(*each, strict=True)]


def pullback(function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Any:
    """Return all results, and the gradients of as many as there are cotangents."""
    results = function(*inputs)
    return results, gradients(results[: len(cotangents)], inputs, cotangents)


def loss_gradients(function: Function, inputs: Sequence[Any], weights: Sequence[Any]) -> Any:
    """Do the same as `pullback`, by the gradient of a weighted sum."""
    results = function(*inputs)
    terms = [(results[index] * weight).sum() for index, weight in enumerate(weights)]
    return results, sum(terms[1:], terms[0]).gradient(*inputs)


def sgd(parameters: Sequence[Any], rate: float) -> Any:
    with Context(DEFAULT_FLOAT=parameters[0].dtype):  # This sets the dtype of the learning rate.
        return SGD(parameters, lr=rate)


def static(function: Function, mesh: Sequence[str] = ()) -> Function:
    """Compile a function with TinyJit, and leave `calls` empty if a call was a replay.

    TinyJit runs a function once as it is and once to capture it. Both runs get zeros, so every
    result comes from a replay on values that the capture has not seen.
    """

    def counted(*inputs: Any) -> Any:
        calls.append(1)
        return function(*inputs)

    def zeros_like(x: Any) -> Any:
        zeros = leaf(np.zeros(x.shape, "float32"), x.dtype)
        return zeros.shard(mesh, x.uop.axis).realize() if mesh else zeros

    compiled = TinyJit(counted)

    def call(*inputs: Any) -> Any:
        while compiled.cnt < 2:
            compiled(*map(zeros_like, inputs))
        calls.clear()
        return compiled(*inputs)

    return call


def dump(outputs: Sequence[Any], inputs: Sequence[Any]) -> dict[str, str]:
    """Return the graphs of the outputs and of the inputs' gradients as text."""
    graphs = {"forward": outputs, "gradient": [x.grad for x in inputs if x.grad is not None]}
    return {
        f"dump: {name}.uops.txt": "\n".join(str(tensor.uop) for tensor in tensors)
        for name, tensors in graphs.items()
    }
