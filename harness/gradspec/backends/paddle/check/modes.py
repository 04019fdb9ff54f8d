"""Checkpoint or compile the function under test, and record evidence that this took effect."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Any

import paddle

from gradspec.backends.framework import FlatFunction, Function, Tensors
from gradspec.backends.paddle.runtime import to_static
from gradspec.program.modes import Mode


@contextmanager
def uncompiled() -> Iterator[None]:
    was_on = paddle.jit.dy2static.program_translator.ProgramTranslator().enable_to_static
    paddle.jit.enable_to_static(False)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "The decorator '@paddle.jit.to_static'")
            yield
    finally:
        paddle.jit.enable_to_static(was_on)


def static(flat: FlatFunction, evidence: set[str]) -> FlatFunction:
    """Compile only the user's function, because `to_static` rewrites all source that it calls."""
    compiled: list[Any] = []

    def invoke(fn: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        def translated(args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
            return fn(*args, **kwargs)

        # `to_static` recognises a PyLayer only where the source calls `apply` on its class.
        def applied(args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
            return owner.apply(*args, **kwargs)

        owner: Any = getattr(fn, "__self__", None)
        if not compiled:
            is_custom = isinstance(owner, type) and issubclass(owner, paddle.autograd.PyLayer)
            compiled.append(to_static(applied if is_custom else translated))
        with warnings.catch_warnings():
            # `to_static` causes this warning itself.
            warnings.filterwarnings("ignore", "Tensor do not have 'place'")
            result = compiled[0](args, kwargs)
        if compiled[0].get_traced_count():
            evidence.add("static")
        return result

    return replace(flat, invoke=invoke)


def recomputed(function: Function, mode: Mode, evidence: set[str]) -> Function:
    """Checkpoint a function, and add "recompute" to `evidence` when it runs a second time."""
    is_reentrant = mode.variant("recompute") == "reentrant"

    def call(*tensors: Any) -> Tensors:
        names: list[str] = []

        def region(*inputs: Any) -> tuple[Any, ...]:
            if names:
                evidence.add("recompute")
            outputs = function(*inputs[: len(tensors)])
            names[:] = outputs
            # A reentrant region may return neither its input nor one tensor twice.
            return tuple(out.clone() if is_reentrant else out for out in outputs.values())

        if "static" in mode:
            # If first called without gradients, a compiled function would never give any.
            state = paddle.get_rng_state()
            function(*tensors)
            paddle.set_rng_state(state)
        # A reentrant region is differentiated only if one of its arguments needs a gradient.
        needs_spare = is_reentrant and all(x.stop_gradient for x in tensors)
        spare = [paddle.to_tensor(0.0, stop_gradient=False)] if needs_spare else []
        recompute = paddle.distributed.fleet.utils.recompute
        results = recompute(region, *tensors, *spare, use_reentrant=is_reentrant)
        return dict(zip(names, results if isinstance(results, tuple) else [results], strict=True))

    return call


class _Saving(paddle.autograd.PyLayer):  # type: ignore[misc]
    """Computes x * x / 2, and saves x for backward."""

    @staticmethod
    def forward(ctx: Any, x: Any) -> Any:
        ctx.save_for_backward(x)
        return x * x / 2

    @staticmethod
    def backward(ctx: Any, g: Any) -> Any:
        return g * ctx.saved_tensor()[0]


@cache
def scrambles_strides() -> bool:
    """Tell whether non-reentrant recompute reorders a strided tensor that a PyLayer saved."""
    x = paddle.to_tensor([[1.0, 2, 3], [4, 5, 6]], "float32", stop_gradient=False)
    recompute = paddle.distributed.fleet.utils.recompute
    out = recompute(lambda y: _Saving.apply(y), x.transpose([1, 0]), use_reentrant=False)
    return bool(paddle.grad(out.sum(), x)[0].tolist() != x.tolist())
