"""Checkpoint or compile the function under test, and record evidence that this took effect."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from types import FunctionType
from typing import Any

import torch
from torch.utils.checkpoint import checkpoint

from gradspec.backends.framework import FlatFunction, Function, Tensors
from gradspec.backends.torch import runtime
from gradspec.errors import Unsupported

_RECOMPILES = 256
_ISOLATING = {"isolate_recompiles": True, "recompile_limit": _RECOMPILES}
"""Options that keep our compilations from counting towards the limit of the user's functions."""
_CAN_ISOLATE = _ISOLATING.keys() <= inspect.signature(torch.compile).parameters.keys()
_ISOLATED = _ISOLATING if _CAN_ISOLATE else {}


@contextmanager
def _compiler_settings() -> Iterator[None]:
    with (
        # AOTAutograd's cache erases the marks that `runtime.recomputes` reads.
        torch._functorch.config.patch(enable_autograd_cache=False),
        torch._dynamo.config.patch({} if _CAN_ISOLATE else {"recompile_limit": _RECOMPILES}),
    ):
        yield


def recomputed(function: Function, is_reentrant: bool, evidence: set[str]) -> Function:
    """Checkpoint a function, and add "recompute" to `evidence` when it runs a second time."""

    def call(*tensors: Any) -> Tensors:
        if torch.compiler.is_compiling():
            compiled: Tensors = checkpoint(lambda *t: function(*t), *tensors, use_reentrant=False)
            return compiled
        names: list[str] = []

        def region(*inputs: Any) -> tuple[Any, ...]:
            if names:
                evidence.add("recompute")
            outputs = function(*inputs[: len(tensors)])
            names[:] = outputs
            return tuple(outputs.values())

        # A reentrant region is differentiated only if one of its arguments needs a gradient.
        spare = [torch.zeros((), requires_grad=True)] if is_reentrant else []
        results = checkpoint(region, *tensors, *spare, use_reentrant=is_reentrant)
        return dict(zip(names, results, strict=True))

    return call


def static(flat: FlatFunction, compiler: str, recomputes: bool, evidence: set[str]) -> Function:
    """Compile a function as one graph if possible, and otherwise with graph breaks."""
    whole = _one_graph(flat, compiler, recomputes, evidence)
    broken: Function = replace(flat, invoke=_with_graph_breaks(compiler, evidence))
    broken = recomputed(broken, False, evidence) if recomputes else broken
    needs_breaks = False

    def call(*tensors: Any) -> Tensors:
        nonlocal needs_breaks
        with _compiler_settings():
            if not needs_breaks:
                try:
                    return whole(*tensors)
                except torch._dynamo.exc.TorchDynamoException:
                    outputs = broken(*tensors)  # This raises too if the inputs are at fault.
                    needs_breaks = True
                    return outputs
            return broken(*tensors)

    return call


def as_one_graph(
    function: Function, compiler: str, recomputes: bool, evidence: set[str]
) -> Function:
    """Compile without graph breaks. After one, Dynamo runs a whole `jvp` or `vmap` eagerly."""
    whole = _one_graph(function, compiler, recomputes, evidence)

    def call(*tensors: Any) -> Tensors:
        with _compiler_settings():
            try:
                return whole(*tensors)
            except torch._dynamo.exc.TorchDynamoException as error:
                gist = str(error).strip().partition("\n")[0]
                raise Unsupported(f"torch.compile cannot trace it as one graph: {gist}") from error

    return call


def _with_own_cache(function: Any) -> Any:
    """Copy a function's code, because Dynamo caches only a few entries for each code object."""
    return FunctionType(function.__code__.replace(), globals(), closure=function.__closure__)


def _compiled(function: Any, variant: str, **options: Any) -> Any:
    if variant == "dynamic":
        options |= _ISOLATED
        return torch.compile(_with_own_cache(function), dynamic=True, **options)
    return runtime.compile_for_fixed_shapes(_with_own_cache(function), variant, **options)


def _is_compiling(variant: str, arguments: Sequence[Any]) -> bool:
    """The variant `dynamic` takes effect only if some size is symbolic."""
    sizes = [size for x in arguments if isinstance(x, torch.Tensor) for size in x.shape]
    is_fixed = variant == "dynamic" and all(
        torch.fx.experimental.symbolic_shapes.has_static_value(size) for size in sizes
    )
    return torch.compiler.is_compiling() and not is_fixed


def _one_graph(plain: Function, compiler: str, recomputes: bool, evidence: set[str]) -> Function:
    function = recomputed(plain, False, evidence) if recomputes else plain

    def traced(*tensors: Any) -> tuple[Tensors, bool]:
        return function(*tensors), _is_compiling(compiler, tensors)

    compiled: dict[Any, Any] = {}

    def call(*tensors: Any) -> Tensors:
        key = tuple((x.shape, x.dtype, x.stride(), x.is_conj(), x.requires_grad) for x in tensors)
        key = () if compiler == "dynamic" else key  # One function is to serve all sizes.
        if key not in compiled:
            compiled[key] = _compiled(traced, compiler, fullgraph=True)
        outputs, was_traced = compiled[key](*tensors)
        if was_traced:
            evidence.add("static")
        if recomputes and runtime.recomputes(runtime.autograd_nodes(outputs.values())):
            evidence.add("recompute")
        return dict(outputs)

    return call


def _with_graph_breaks(compiler: str, evidence: set[str]) -> Callable[..., Any]:
    def traced(fn: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> tuple[Any, bool]:
        is_compiling = _is_compiling(compiler, [*args, *kwargs.values()])
        return fn(*args, **kwargs), is_compiling

    # After a break, Dynamo compiles the user's own functions. Do not use up their cache entries.
    compiled = _compiled(traced, compiler, **_ISOLATED)

    def invoke(fn: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        # At its recompile limit, Dynamo would otherwise fall back to eager mode silently.
        with torch._dynamo.config.patch(
            fail_on_recompile_limit_hit=True, accumulated_recompile_limit=_RECOMPILES**2
        ):
            result, was_traced = compiled(fn, args, kwargs)
        if was_traced:
            evidence.add("static")
        return result

    return invoke
