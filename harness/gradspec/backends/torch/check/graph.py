"""Reading and running PyTorch's autograd graph."""

import inspect
from collections.abc import Collection, Sequence
from typing import Any

import torch

from gradspec.backends.framework import Tensors

REENTRANT = "CheckpointFunctionBackward"
_COMPILED = "CompiledFunctionBackward"


def nodes(outputs: Collection[Any]) -> list[Any]:
    found = list({out.grad_fn: None for out in outputs if out.grad_fn})
    known = set(found)
    for node in found:
        earlier = {function for function, _ in node.next_functions if function} - known
        known |= earlier
        found += earlier
    return found


def leaves_of(graph: Sequence[Any]) -> list[Any]:
    return [node.variable for node in graph if isinstance(node, torch._C._functions.AccumulateGrad)]


def accumulated(outputs: list[Any], cotangents: list[Any], leaves: Tensors, keep: bool) -> Tensors:
    """What `backward()` leaves in each leaf's `.grad`. `autograd.grad` would bypass most hooks."""
    graph = nodes(outputs)
    before = [(leaf, leaf.grad) for leaf in (*leaves_of(graph), *leaves.values())]
    # A part of the graph may be the caller's, so it is freed only where compiled code needs that.
    keep = keep or all(node.name() != _COMPILED for node in graph)
    try:
        for leaf, _ in before:
            leaf.grad = None
        torch.autograd.backward(outputs, cotangents, retain_graph=keep)
        return {name: leaf.grad for name, leaf in leaves.items()}
    finally:
        for leaf, gradient in before:
            leaf.grad = gradient


def handwritten(outputs: Collection[Any]) -> dict[Any, str]:
    found: dict[Any, str] = {}
    for node in nodes(outputs):
        name, function = node.name(), getattr(node, "_forward_cls", None)
        if "CppNode" in name or name.startswith("GeneratedBackwardFor"):
            found[name] = name  # An extension's, or a custom op's, which all share one wrapper.
        elif function and name not in (REENTRANT, _COMPILED):
            # Two classes from one factory have the same code.
            found[inspect.unwrap(function.backward).__code__] = function.__name__
    return found
