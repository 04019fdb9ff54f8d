"""A PyTorch function under recomputation and under the compiler, with evidence of each."""

from types import FunctionType
from typing import Any

import torch
from torch.utils.checkpoint import checkpoint

from gradspec.check.frameworks.base import Function, Tensors


def recomputed(function: Function, is_reentrant: bool, seen: set[str]) -> Function:
    def call(*tensors: Any) -> Tensors:
        if torch.compiler.is_compiling():
            compiled: Tensors = checkpoint(lambda *t: function(*t), *tensors, use_reentrant=False)
            return compiled
        names: list[str] = []

        def region(*inputs: Any) -> tuple[Any, ...]:
            if names:
                seen.add("recompute")
            outputs = function(*inputs[: len(tensors)])
            names[:] = outputs
            return tuple(outputs.values())

        # A reentrant region is differentiated only if one of its arguments is.
        spare = [torch.zeros((), requires_grad=True)] * is_reentrant
        results = checkpoint(region, *tensors, *spare, use_reentrant=is_reentrant)
        return dict(zip(names, results, strict=True))

    return call


def static(function: Function, compiler: str, seen: set[str]) -> Function:
    def traced(*tensors: Any) -> tuple[Tensors, bool]:
        return function(*tensors), torch.compiler.is_compiling()

    compiled: dict[Any, Any] = {}

    def call(*tensors: Any) -> Tensors:
        key = tuple((x.shape, x.dtype, x.stride()) for x in tensors)
        if key not in compiled:
            # The compiler's cache belongs to a code object, and holds only eight entries.
            fresh = FunctionType(traced.__code__.replace(), globals(), closure=traced.__closure__)
            compiled[key] = torch.compile(fresh, backend=compiler, fullgraph=True, dynamic=False)
        outputs, was_traced = compiled[key](*tensors)
        seen.update(["static"] * was_traced)
        # A compiled region is entered once, so the proof is a forward op in the backward graph.
        for out in outputs.values():
            graph = getattr(getattr(out.grad_fn, "_forward_cls", None), "_lazy_backward_info", None)
            if graph and any(node.meta.get("recompute") for node in graph.bw_module.graph.nodes):
                seen.add("recompute")
        return dict(outputs)

    return call
