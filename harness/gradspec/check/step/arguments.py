"""Validate the arguments of `gradspec.check_step`, and find their frameworks."""

import inspect
import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from gradspec.backends.framework import Framework
from gradspec.backends.pairs import as_complex
from gradspec.check import frameworks
from gradspec.check.step.layout.port import Port
from gradspec.check.step.layout.weights import Weights
from gradspec.check.step.running.local import StepCall
from gradspec.check.subject import trees
from gradspec.program.dtypes import Array
from gradspec.program.modes import MOST_RANKS


def validate(step: Any, ref: Any, ranks: Any, seed: Any, timeout: Any) -> None:
    for name, function in (("step", step), ("ref", ref)):
        if not callable(function):
            raise TypeError(f"{name} must be callable, and is a {type(function).__name__}")
        try:
            inspect.signature(function).bind("model", "batch")
        except TypeError as error:
            raise TypeError(f"{name} must take the arguments (model, batch): {error}") from None
        except ValueError:
            pass  # It is native code, and has no signature.
    if not _is_whole(ranks) or not 1 <= ranks <= MOST_RANKS:
        raise ValueError(f"ranks must be a whole number from 1 to {MOST_RANKS}, and is {ranks!r}")
    if not _is_whole(seed) or seed < 0:
        raise ValueError(f"seed must be a whole number from 0, and is {seed!r}")
    is_number = _is_whole(timeout) or isinstance(timeout, float)
    if timeout is not None and not (is_number and 0 < timeout < math.inf):
        raise ValueError(f"timeout must be a number of seconds above 0, and is {timeout!r}")


def _is_whole(value: Any) -> bool:
    return isinstance(value, int | np.integer) and not isinstance(value, bool)


def step_call(function: Any, model: Any, batch: Any, argument: str) -> tuple[StepCall, Weights]:
    """`argument` is what the caller calls the model."""
    for framework in frameworks.loaded():
        if (support := frameworks.step_support(framework.name)) and support.owns(model):
            try:
                weights = Weights(support.tensors(model))
            except TypeError as error:
                raise TypeError(f"{argument}: {error}") from None
            if not weights.size:
                raise ValueError(f"{argument} has no float parameters")
            return StepCall(framework, support, function, model, batch), weights
    frameworks.require_all("step")
    raise TypeError(
        f"{argument} must be a PyTorch module, a Paddle layer or a pytree of JAX arrays,"
        f" and is a {type(model).__name__}"
    )


def port_between(own: Weights, refs: Weights, mapping: Any) -> Port:
    if not isinstance(mapping, Mapping | None):
        raise TypeError(f"weights must be a mapping, and is a {type(mapping).__name__}")
    try:
        return Port(own, refs, mapping or {})
    except ValueError as error:
        raise ValueError(f"weights: {error}") from None


def with_own_batch(call: StepCall, weights: Weights) -> StepCall:
    """Convert the tensors of other frameworks in the batch to those that the model takes."""
    batch, is_double = call.batch, any(x.dtype == np.float64 for x in weights.values.values())

    def converted(framework: Framework, tensor: Any) -> Any:
        if isinstance(tensor, np.ndarray):
            return tensor
        values: Array = framework.numpy(tensor)
        if framework.is_complex(tensor):
            values = as_complex(values).astype(np.complex128 if is_double else np.complex64)
        elif framework.is_float(tensor):
            values = values.astype(np.float64 if is_double else np.float32)
        return call.support.from_numpy(values, call.model)

    for other in (x for x in frameworks.loaded() if x is not call.framework):
        batch = trees.mapped(batch, other, lambda x, _, own=other: converted(own, x))  # type: ignore[misc]
    return replace(call, batch=batch)
