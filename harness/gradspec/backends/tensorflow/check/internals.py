"""What a check needs from TensorFlow and cannot get through its public API."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import Any
from unittest import mock

import tensorflow as tf
from tensorflow.python.eager import context, record
from tensorflow.python.framework import op_callbacks
from tensorflow.python.ops import custom_gradient
from tensorflow.python.trackable.data_structures import ListWrapper

_FOLDER = Path(tf.__file__).parent


def is_recorded(tensor: Any) -> bool:
    """Whether an open tape has a path from something that it watches to this tensor."""
    return bool(record.should_record_backprop([tensor]))


def ops_of(run: Callable[[], Any]) -> list[tuple[str, list[Any]]]:
    """Return the type and the outputs of each op that `run` executes or traces."""
    found = []

    def note(kind: Any, inputs: Any, attributes: Any, outputs: Any, *_: Any, **names: Any) -> None:
        found.append((tf.compat.as_str(kind), list(outputs or ())))

    op_callbacks.add_op_callback(note)
    try:
        run()
    finally:
        op_callbacks.remove_op_callback(note)
    return found


def custom_gradients(run: Callable[[], Any]) -> dict[Any, str]:
    """Name each `tf.custom_gradient` function that `run` calls eagerly, except TensorFlow's own."""
    own = custom_gradient._eager_mode_decorator
    with mock.patch.object(custom_gradient, "_eager_mode_decorator", wraps=own) as spy:
        run()
    called = (inspect.unwrap(call.args[0]) for call in spy.call_args_list)
    codes = (function.__code__ for function in called if hasattr(function, "__code__"))
    return {code: code.co_name for code in codes if _FOLDER not in Path(code.co_filename).parents}


def unwrapped(node: Any) -> Any:
    """Return what a wrapper of TensorFlow stands for, or None if `node` is no such wrapper.

    A module wraps its lists and dicts. If an item were replaced through the wrapper, the module
    could no longer be saved.
    """
    if not type(node).__module__.startswith("tensorflow.") or isinstance(node, tuple):
        return None
    if isinstance(node, ListWrapper):
        return node._storage
    if type(node).__name__ == "TfMethodTarget":  # The `self` of a method under `tf.function`.
        return node.target
    return getattr(node, "__wrapped__", None)


@contextmanager
def global_seed_preserved() -> Iterator[None]:
    state = context.context()
    seed, generator = state._seed, copy(getattr(state, "_rng", None))
    try:
        yield
    finally:
        if (state._seed, getattr(state, "_rng", None)) != (seed, None):
            state._seed, state._rng = seed, generator
