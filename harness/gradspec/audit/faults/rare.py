"""Gradients of one op that are wrong only for degenerate input, or where a square overflows."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

import refgrad
from gradspec.audit.faults.examples import gradients, in_an_example, saving
from gradspec.audit.faults.fault import (
    Faults,
    OpCall,
    OpFault,
    differentiated,
    each_input,
    tensors_in,
)
from gradspec.audit.faults.gradients import filled, with_backward, with_extra_gradient
from gradspec.audit.mutant import SCALE, Subject
from gradspec.program.signature import signature
from gradspec.spec.loader import Spec
from refgrad import Tensor

_HUGE = 1e25
_TERM = round(SCALE - 1, 6)


def _rare_options(spec: Spec) -> Iterator[Subject]:
    """Yield each number that an entry under `rarely` gives to an option, and any usual 0.0."""
    options = signature(str(spec.op)).options if differentiated(spec) else {}
    for name, param in spec.body.params.items():
        if name in options and any(type(x) is float and not x for x in param.choices or ()):
            yield name, 0.0
    for name, param in (item for entry in spec.body.rarely for item in entry.params.items()):
        value, *others = param.choices or (None,)
        is_number = type(value) in (int, float) and math.isfinite(value)
        if name in options and is_number and not others:
            yield name, value


def _spoiled(call: OpCall) -> Any:
    """Add a term, since the true gradient is often 0 here. An empty one has no room for it."""

    def term(x: Tensor) -> Tensor:
        if not any(own.size for own in call.tensors() if own.requires_grad):
            raise ZeroDivisionError("division by zero")
        return filled(x, _TERM)

    return with_extra_gradient(call(), call.tensors(), term)


def _at_an_option(call: OpCall, name: str, value: float) -> Any:
    return _spoiled(call) if call.options.get(name) == value else call()


def _empty_axes(spec: Spec) -> Iterator[Subject]:
    """Yield an input and an axis, counted from the end, for each entry that has a size of 0."""
    own = signature(str(spec.op)).inputs if differentiated(spec) else {}
    for entry in spec.body.rarely:
        empty = {"0", *(name for name, sizes in entry.dims.items() if sizes.max.text == "0")}
        inputs = {**spec.body.inputs, **entry.inputs}
        shapes = {name: [size.text for size in x.sizes] for name, x in inputs.items()}
        found = (
            (name, axis)
            for name, sizes in shapes.items()
            for axis in range(-len(sizes), 0)
            if name in own and sizes[axis] in empty and "..." not in "".join(sizes[axis:])
        )
        if first := next(found, None):
            yield first


def _at_an_empty_axis(call: OpCall, name: str, axis: int) -> Any:
    is_empty = any(x.ndim >= -axis and not x.shape[axis] for x in call.tensors(name))
    return _spoiled(call) if is_empty else call()


def _scalar_with_an_axis(spec: Spec) -> list[Subject]:
    entries = (entry for entry in spec.body.rarely if "axis" in entry.params)
    has_one = any(x.shape == () for entry in entries for x in entry.inputs.values())
    return [()] if has_one and differentiated(spec) else []


def _at_a_scalar(call: OpCall) -> Any:
    is_hit = not call.tensors()[0].ndim and call.options.get("axis") in (0, -1)
    return _spoiled(call) if is_hit else call()


def _square_overflows(call: OpCall, name: str) -> Any:
    def spoiled(x: Tensor) -> Tensor:
        with np.errstate(all="ignore"):
            overflows = np.isinf(x.numpy() * x.numpy()) & np.isfinite(x.numpy())
        return with_backward(x, lambda g: refgrad.where(Tensor(np.asarray(overflows)), 0.0, g))

    return call.mapped(spoiled, name)()


def _unbounded_inputs(spec: Spec) -> Iterator[Subject]:
    for subject in each_input(spec):
        x = spec.body.inputs.get(str(subject[0]))
        if x and not (x.domain.max or x.domain.below):
            yield subject


def _has_a_gradient_far_out(call: OpCall, name: str) -> bool:
    """Whether backward computes with the input, and float32 can hold the answers at a huge one."""
    given = call.tensors(name)
    if not any(own.value is x.value for own in saving(call)[1] for x in given):
        return False
    moved = call.mapped(lambda x: refgrad.tensor(_with_one_huge(x), requires_grad=True), name)
    found, limits = gradients(moved, result := moved()), np.finfo(np.float32)
    arrays = [*found, *(y.numpy() for y in tensors_in(result))]
    own = found[moved.floats().index(moved.tensors(name)[0])].flat[0]
    return all((abs(x) < limits.max / 1e3).all() for x in arrays) and abs(own) > limits.tiny * 1e3


def _with_one_huge(x: Tensor) -> Any:
    return np.where(np.arange(x.size).reshape(x.shape), x.numpy(), _HUGE)


_GAINS = f"each gradient gains {_TERM}"
FAULTS = Faults(
    [
        OpFault(
            "param", f"at {{0}}={{1}}, {_GAINS}", _rare_options, _at_an_option, in_usual_cases=True
        ),
        OpFault(
            "empty axis",
            f"if axis {{1}} of {{0}} is empty, {_GAINS}, or backward raises if all are empty",
            _empty_axes,
            _at_an_empty_axis,
            in_usual_cases=True,
        ),
        OpFault(
            "scalar",
            f"along an axis of a scalar, {_GAINS}",
            _scalar_with_an_axis,
            _at_a_scalar,
            in_usual_cases=True,
        ),
        OpFault(
            "overflow",
            "the gradient of {0} is 0 where its square overflows",
            _unbounded_inputs,
            _square_overflows,
            in_an_example(_has_a_gradient_far_out),
            in_usual_cases=True,
        ),
    ],
    [],
)
