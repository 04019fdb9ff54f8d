"""Helpers that run beside MLX. Generated modules copy them, and `gradspec.check` imports them.

See `codegen/helpers.py` for what is copied.
"""

import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import mlx.core as mx
import numpy as np
from mlx.utils import tree_flatten, tree_map

Function = Callable[..., Any]

traces: list[bool] = []  # For each compiled function, whether it ran without its Python code.
symbols: list[bool] = []  # For each shapeless one, whether it did so for other sizes too.
reruns: list[bool] = []  # Has an item if a checkpoint has run its function for a backward pass.
traced: dict[str, Any] = {}  # What was read during tracing, which later calls do not repeat.


def numpy(tensor: Any) -> Any:
    mx.eval(tensor)  # NumPy would replace an error of MLX with one of its own.
    return np.array(tensor)


def widened(tensor: Any, other_dtype: Any = None) -> Any:
    """Cast bfloat16 to float32, and any other array to `other_dtype` if that is given."""
    is_narrow = tensor.dtype == mx.bfloat16
    return tensor.astype(mx.float32 if is_narrow else other_dtype or tensor.dtype, stream=mx.cpu)


def pullback(function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Any:
    """Return all results, and the gradients of as many as there are cotangents.

    `mx.vjp` has no `has_aux`. It needs none, since an array may outlive the call that traced it.
    """
    results: list[Any] = []

    def differentiated(*moved: Any) -> Any:
        results.extend(function(*moved))
        return results[: len(cotangents)]

    return results, mx.vjp(differentiated, list(inputs), list(cotangents))[1]


def pull(function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Any:
    """Return the outputs, the gradients, and the results that are not differentiated."""
    results, gradients = pullback(lambda *moved: sum(function(*moved), ()), inputs, cotangents)
    return results[: len(cotangents)], gradients, results[len(cotangents) :]


def loss_gradients(function: Function, inputs: Sequence[Any], weights: Sequence[Any]) -> Any:
    """Do the same as `pullback`, by the gradient of a weighted sum."""

    def loss(moved: Any) -> Any:
        results = function(*moved)
        return sum((y * weight).sum() for y, weight in zip(results, weights, strict=False)), results

    (_, results), found = mx.value_and_grad(loss)(list(inputs))
    return results, found


def with_gradients(function: Function) -> Function:
    """Return a function that gives the results, and the gradients of the inputs at some places."""

    def step(inputs: Any, cotangents: Any, moved: Sequence[int], used: Sequence[int]) -> Any:
        def of_moved(*own: Any) -> Any:
            given = dict(zip(moved, own, strict=True))
            results = function(*(given.get(place, x) for place, x in enumerate(inputs)))
            return tuple(results[place] for place in used), results

        _, gradients, results = pull(of_moved, [inputs[place] for place in moved], cotangents)
        return results, gradients

    return step


def recompute(function: Function, note: Function = lambda: reruns.append(True)) -> Function:
    """Checkpoint a function, and note it if the function runs after its call has returned."""
    calls: list[Any] = []

    def region(*inputs: Any) -> Any:
        if not calls:
            note()
        return function(*inputs)

    checkpointed = mx.checkpoint(region)

    def call(*inputs: Any) -> Any:
        calls.append(inputs)
        try:
            return checkpointed(*inputs)
        finally:
            calls.pop()

    return call


def static(
    function: Function,
    shapeless: bool = False,
    state: Any = mx.random.state,  # Or the random numbers of the first call would be constants.
    noted: list[bool] = traces,
) -> Function:
    """Compile a function, and note whether a later call skips its Python code.

    MLX silently runs that code if compilation is disabled, or if the machine has no compiler. The
    further calls cost little, since their results are never evaluated.
    """
    runs = []

    def counted(*inputs: Any) -> Any:
        runs.append(True)
        return function(*inputs)

    compiled = mx.compile(counted, inputs=state, outputs=state, shapeless=shapeless)

    def call(*inputs: Any) -> Any:
        runs.clear()
        results = compiled(*inputs)
        if runs:
            for _ in range(2):  # The first function of a process may be traced twice.
                runs.clear()
                compiled(*inputs)
            noted.append(not runs)
            if shapeless:
                with suppress(Exception):  # The ops need not accept these sizes.
                    compiled(*tree_map(doubled, inputs))
                has_axes = any(getattr(x, "ndim", 0) for _, x in tree_flatten(inputs))
                symbols.append(has_axes and not runs)
        return results

    return call


def doubled(x: Any) -> Any:
    return mx.zeros([2 * n or 1 for n in x.shape], x.dtype) if isinstance(x, mx.array) else x


def dump(function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> dict[str, str]:
    """Return the graphs of the outputs and of the gradients, in the language of Graphviz."""
    texts = {}
    for name, arrays in zip(("forward", "gradient"), pull(function, inputs, cotangents)):  # noqa: B905
        mx.export_to_dot(text := io.StringIO(), *arrays)
        texts[f"dump: {name}.dot"] = text.getvalue()
    return texts
