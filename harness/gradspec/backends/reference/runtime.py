"""Helpers for refgrad's tape. They add to the adapter's, and replace those of the same name."""

from typing import TYPE_CHECKING, Any

import refgrad
from gradspec.backends.base import Backend, Function

if TYPE_CHECKING:
    from gradspec.backends.adapter.runtime import has_symbolic_size, symbols

    backend = Backend()  # The prelude loads the reference, or a subclass, under this name.

traces: list[bool] = []  # For each run of a compiled function's code, whether it was being traced.


def static(function: Function, symbolic: bool | None = None) -> Function:
    """Compile a function, and record in `traces` that its Python code runs only to be traced.

    Counting calls would not do: a closure is compiled again for each set of values.
    """

    def program(*inputs: Any) -> Any:
        traces.append(refgrad.is_tracing())
        results = function(*inputs)
        if symbolic:
            symbols.append(has_symbolic_size(inputs))
        return results

    return backend.static(program) if symbolic is None else backend.dynamic(program, symbolic)


def filled_gradients(outputs: Any, inputs: Any, cotangents: Any) -> list[Any]:
    """Return differentiable gradients, with zeros for inputs that the outputs do not use."""
    found = refgrad.grad(outputs, inputs, cotangents, create_graph=True)
    return [refgrad.autodiff.zeros_like(inputs[n]) if g is None else g for n, g in enumerate(found)]


def layout(tensor: Any) -> dict[str, Any] | None:
    if tensor is None or not refgrad.placements(tensor):
        return None
    kinds = {refgrad.Replicate(): "replicate", refgrad.Partial(): "partial"}
    found: Any = refgrad.placements(tensor)
    placements = [kinds.get(p) or p.axis for p in found]
    return {"mesh": list(tensor.value.mesh.shape), "placements": placements}


def watch(tensor: Any) -> list[Any]:
    """Return a list that collects each gradient of the tensor."""
    gradients: list[Any] = []
    tensor.register_hook(gradients.append)
    return gradients
