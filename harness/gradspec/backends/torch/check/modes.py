"""A PyTorch function under recomputation and under the compiler, with evidence of each."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from types import FunctionType
from typing import Any

import torch
from torch.utils.checkpoint import checkpoint

from gradspec.backends.framework import Flat, Function, Tensors
from gradspec.backends.torch.check import graph as torch_graph

_RECOMPILES = 256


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


def static(flat: Flat, compiler: str, recomputes: bool, seen: set[str]) -> Function:
    """As one graph if that is possible, and otherwise with graph breaks, as a user would."""
    whole = _one_graph(recomputed(flat, False, seen) if recomputes else flat, compiler, seen)
    broken: Function = replace(flat, invoke=_with_graph_breaks(compiler, seen))
    broken = recomputed(broken, False, seen) if recomputes else broken
    needs_breaks = False

    def call(*tensors: Any) -> Tensors:
        nonlocal needs_breaks
        # That cache drops the marks of recomputation, on which the evidence rests.
        with torch._functorch.config.patch(enable_autograd_cache=False):
            if not needs_breaks:
                try:
                    return whole(*tensors)
                except torch._dynamo.exc.TorchDynamoException:
                    outputs = broken(*tensors)  # It raises too, if the function refuses these.
                    needs_breaks = True
                    return outputs
            return broken(*tensors)

    return call


def _with_own_cache(function: Any) -> Any:
    """The compiler's cache belongs to a code object, and holds only a few entries."""
    return FunctionType(function.__code__.replace(), globals(), closure=function.__closure__)


def _one_graph(function: Function, compiler: str, seen: set[str]) -> Function:
    def traced(*tensors: Any) -> tuple[Tensors, bool]:
        return function(*tensors), torch.compiler.is_compiling()

    compiled: dict[Any, Any] = {}

    def call(*tensors: Any) -> Tensors:
        key = tuple((x.shape, x.dtype, x.stride(), x.requires_grad) for x in tensors)
        if key not in compiled:
            fresh = _with_own_cache(traced)
            compiled[key] = torch.compile(fresh, backend=compiler, fullgraph=True, dynamic=False)
        outputs, was_traced = compiled[key](*tensors)
        seen.update(["static"] * was_traced)
        # A compiled region is entered once, so the proof is a forward op in the backward graph.
        for node in torch_graph.nodes(outputs.values()):
            graph = getattr(getattr(node, "_forward_cls", None), "_lazy_backward_info", None)
            steps = graph.bw_module.graph.nodes if hasattr(graph, "bw_module") and graph else ()
            # A placeholder has the marks of the tensor that was saved for it.
            if any(step.meta.get("recompute") for step in steps if step.op != "placeholder"):
                seen.add("recompute")
        return dict(outputs)

    return call


def _with_graph_breaks(compiler: str, seen: set[str]) -> Callable[..., Any]:
    def traced(fn: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> tuple[Any, bool]:
        is_compiling = torch.compiler.is_compiling()
        return fn(*args, **kwargs), is_compiling

    # After a break the user's own functions are compiled, and their caches are not ours to fill.
    options = {"dynamic": False, "isolate_recompiles": True, "recompile_limit": _RECOMPILES}
    compiled = torch.compile(_with_own_cache(traced), backend=compiler, **options)

    def invoke(fn: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        # At a limit the compiler would go on in eager mode, in silence.
        with torch._dynamo.config.patch(
            fail_on_recompile_limit_hit=True, accumulated_recompile_limit=_RECOMPILES**2
        ):
            result, was_traced = compiled(fn, args, kwargs)
        seen.update(["static"] * was_traced)
        return result

    return invoke
