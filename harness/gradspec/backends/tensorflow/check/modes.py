"""Recompute or compile the function under test, and record evidence that this took effect."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import tensorflow as tf

from gradspec.backends.framework import FlatFunction, Function, Tensors


@contextmanager
def functions_run_eagerly() -> Iterator[None]:
    """Let each `tf.function` run its Python code, so that it neither uses nor keeps a trace."""
    before = tf.config.functions_run_eagerly()
    tf.config.run_functions_eagerly(True)
    try:
        yield
    finally:
        tf.config.run_functions_eagerly(before)


def has_gradient(tensor: Any) -> bool:
    return bool(tensor.dtype.is_floating or tensor.dtype.is_complex)


def with_autograph(flat: FlatFunction) -> Function:
    """Convert the user's control flow as their own `tf.function` would, and none of our code."""
    build, floats = map(tf.autograph.experimental.do_not_convert, (flat.build, flat.floats))

    def traced(*tensors: Any) -> Any:
        fn, args, kwargs = build(tensors)
        return floats(fn(*args, **kwargs))

    converted: Function = tf.autograph.to_graph(traced)
    return converted


def recomputed(function: Function, evidence: set[str]) -> Function:
    """Apply `tf.recompute_grad`, and add "recompute" to `evidence` when it calls a second time."""

    def call(*tensors: Any) -> Tensors:
        # It differentiates every argument as a tensor, and finds the variables by itself.
        places = [n for n, x in enumerate(tensors) if isinstance(x, tf.Tensor) and has_gradient(x)]
        names: list[str] = []

        def region(*floats: Any) -> list[Any]:
            if names:
                evidence.add("recompute")
            given = dict(zip(places, floats, strict=True))
            outputs = function(*(given.get(n, x) for n, x in enumerate(tensors)))
            names[:] = outputs
            return [tf.convert_to_tensor(y) for y in outputs.values()]

        results = tf.recompute_grad(region)(*(tensors[n] for n in places))
        return dict(zip(names, results, strict=True))

    return call


def static(function: Function, uses_xla: bool, recomputes: bool, evidence: set[str]) -> Function:
    """Trace a function once for each signature. Its graph runs even while others run eagerly."""
    graphs: dict[Any, tuple[Any, set[str]]] = {}

    def trace(tensors: Any) -> tuple[Any, set[str]]:
        seen: set[str] = set()
        inner = recomputed(function, seen) if recomputes else function

        def traced(*given: Any) -> list[Any]:
            if tf.inside_function():
                seen.add("static")
            return [{name: y} for name, y in inner(*given).items()]  # A dict would be sorted.

        compiled = tf.function(traced, autograph=False, jit_compile=uses_xla)
        return compiled.get_concrete_function(*tensors), seen

    def call(*tensors: Any) -> Tensors:
        key = tuple((tuple(x.shape), x.dtype, isinstance(x, tf.Variable)) for x in tensors)
        if key not in graphs:
            graphs[key] = trace(tensors)
        graph, seen = graphs[key]
        outputs = {name: y for one in graph(*tensors) for name, y in one.items()}
        evidence.update(seen)  # Under a tape, the call has traced the backward pass too.
        return outputs

    return call
