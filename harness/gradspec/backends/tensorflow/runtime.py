"""Helpers that run beside TensorFlow. Generated modules copy them, and `check` imports them.

See `codegen/helpers.py` for what is copied.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import tensorflow as tf

Function = Callable[..., Any]


def numpy(tensor: Any) -> Any:
    return None if tensor is None else np.array(tensor)


def widened(tensor: Any, other_dtype: Any = None) -> Any:
    """Cast bfloat16 to float32, and any other tensor to `other_dtype` if that is given."""
    if tensor is None:
        return None
    is_bfloat16 = tensor.dtype == tf.bfloat16
    return tf.cast(tensor, tf.float32 if is_bfloat16 else other_dtype or tensor.dtype)


def dense(gradient: Any) -> Any:
    """Turn `tf.IndexedSlices`, as the gradient of `tf.gather` is, into a tensor."""
    return None if gradient is None else tf.convert_to_tensor(gradient)


def pull(function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Any:
    """Return the outputs, the gradients, and the results that are not differentiated."""
    with tf.GradientTape() as tape:
        tape.watch(inputs)
        outputs, asides = function(*inputs)
    return outputs, [dense(g) for g in tape.gradient(list(outputs), inputs, cotangents)], asides


def pullback(function: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Any:
    """Return all results, and the gradients of as many as there are cotangents."""
    # A tape knows a tensor by its identity, and the function may also read it under another name.
    inputs = [tf.identity(x) for x in inputs]
    with tf.GradientTape() as tape:
        tape.watch(inputs)
        results = function(*inputs)
    found = tape.gradient(list(results[: len(cotangents)]), inputs, cotangents, "zero")
    return results, [dense(g) for g in found]
