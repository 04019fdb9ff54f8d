"""Inspect and run PyTorch's autograd graph."""

import inspect
from collections.abc import Collection, Sequence
from typing import Any

import torch

from gradspec.backends.framework import Tensors
from gradspec.backends.torch.runtime import autograd_nodes

REENTRANT = "CheckpointFunctionBackward"
_COMPILED = "CompiledFunctionBackward"


def leaves_of(graph: Sequence[Any]) -> list[Any]:
    return [node.variable for node in graph if isinstance(node, torch._C._functions.AccumulateGrad)]


def accumulated(outputs: list[Any], cotangents: list[Any], leaves: Tensors, keep: bool) -> Tensors:
    """Return each leaf's `.grad` after `backward()`. `autograd.grad` would bypass most hooks."""
    graph = autograd_nodes(outputs)
    before = [(leaf, leaf.grad) for leaf in (*leaves_of(graph), *leaves.values())]
    # The caller may still need part of the graph, so free it only if compiled code requires that.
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
    """Return the name of each custom backward in the graph, keyed by what identifies it."""
    found: dict[Any, str] = {}
    for node in autograd_nodes(outputs):
        name, function = node.name(), getattr(node, "_forward_cls", None)
        if "CppNode" in name or name.startswith("GeneratedBackwardFor"):
            found[name] = name  # C++ nodes have no code object, and custom ops share one.
        elif function and name not in (REENTRANT, _COMPILED):
            # Two classes from one factory have the same code.
            found[inspect.unwrap(function.backward).__code__] = function.__name__
    return found
