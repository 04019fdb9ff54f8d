"""Find out which ops and which custom rules a function runs."""

import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any

import mlx.core as mx

from gradspec.backends.framework import Function
from gradspec.backends.mlx.check.passes import InMode


def dtype_name(dtype: Any) -> str:
    return str(dtype).removeprefix("mlx.core.")


def graph_text(function: Function, tensors: Sequence[Any]) -> str:
    """Return the graph of the outputs, in which each primitive is a quoted label."""
    mx.export_to_dot(text := io.StringIO(), *InMode(function)(*tensors).values())
    return text.getvalue()


def dtypes_in(function: Function, tensors: Sequence[Any]) -> set[str]:
    """Return the dtypes of all intermediates, or none if the function reads values."""
    records: list[dict[str, Any]] = []
    with suppress(ValueError, RuntimeError):
        mx.export_function(records.append, lambda *x: [*InMode(function)(*x).values()], *tensors)
    primitives = (record for record in records if record["type"] == "primitive")
    return {dtype_name(dtype) for record in primitives for _, _, dtype in record["outputs"]}


def custom_rules(function: Function, tensors: Sequence[Any]) -> set[CodeType]:
    """Return the Python functions that MLX calls in a backward pass. It has no list of them."""
    if "CustomTransforms" not in graph_text(function, tensors):
        return set()
    found, here, profiler = set[CodeType](), sys._getframe(), sys.getprofile()

    def note(frame: FrameType, event: str, _: Any) -> None:
        if event == "call" and frame.f_back is here:
            found.add(frame.f_code)

    def loss(floats: dict[int, Any]) -> Any:
        outputs = InMode(function)(*(floats.get(n, x) for n, x in enumerate(tensors)))
        total = sum(mx.abs(y).sum() for y in outputs.values())
        sys.setprofile(note)
        return total

    floats = {n: x for n, x in enumerate(tensors) if mx.issubdtype(x.dtype, mx.inexact)}
    try:
        with suppress(Exception):  # The check itself reports an error of the backward pass.
            mx.grad(loss)(floats)
    finally:
        sys.setprofile(profiler)
    return {code for code in found if code.co_filename != suppress.__exit__.__code__.co_filename}
