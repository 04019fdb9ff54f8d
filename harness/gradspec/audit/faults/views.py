"""In-place forms of one op with a wrong backward, and saved tensors without a version check."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

import refgrad
from gradspec.audit.faults.examples import gradients, in_an_example, saving
from gradspec.audit.faults.fault import (
    Faults,
    OpCall,
    OpFault,
    Patch,
    tensors_in,
    whole_op,
)
from gradspec.audit.faults.gradients import with_gradient_of
from gradspec.audit.mutant import Subject
from gradspec.backends.base import Backend
from gradspec.program.signature import signature
from gradspec.spec.loader import Spec
from refgrad import Tensor
from refgrad.ops.facts import FACTS
from refgrad.tape import Saved

_RESULT = "the result"


def _reading_the_result(call: OpCall) -> Any:
    result, (x, *others) = call(), call.inputs
    overwritten = Tensor(result.value, x.edge)
    return with_gradient_of(result, replace(call, inputs=[overwritten, *others])())


def _not_recorded(call: OpCall) -> Any:
    return with_gradient_of(call(), call.inputs[0])


def _in_place_form(kind: str, change: str, wrong: Callable[[OpCall], Any]) -> OpFault:
    def matters(call: OpCall) -> bool:
        x, result = call.inputs[0], call()
        if FACTS[call.op].view or not (isinstance(x, Tensor) and isinstance(result, Tensor)):
            return False
        if (x.shape, x.dtype) != (result.shape, result.dtype):
            return False
        pairs = zip(gradients(call, result), gradients(call, wrong(call)), strict=True)
        return not all(np.allclose(*pair) for pair in pairs)

    def watch(backend: Backend, name: str) -> Iterator[Patch]:
        right = backend.in_place

        def in_place(op: str, inputs: Sequence[Any], options: Mapping[str, Any]) -> None:
            if op != name:
                return right(op, inputs, options)
            result = wrong(OpCall(backend, op, refgrad.OPS[op], inputs, options))
            return refgrad.overwrite(inputs[0], result, op, options)

        yield backend, "in_place", in_place

    fits = in_an_example(matters)
    return OpFault(kind, change, whole_op, OpCall.__call__, fits, watch, first="in-place form")


def _saved_copies(call: OpCall, name: str) -> tuple[Any, list[tuple[Saved, Tensor]]]:
    """Return the result, and what the op saves of a tensor. It saves narrow dtypes in float64."""
    result, saved = saving(call)
    owners = tensors_in(result) if name == _RESULT else call.tensors(name)

    def holds(own: Any, x: Tensor) -> bool:
        if x.dtype == own.dtype or own.dtype != np.float64:
            return own is x.value
        return np.array_equal(own.astype(x.dtype), x.numpy())

    return result, [(own, x) for own in saved for x in owners if holds(own.value, x)]


def _without_a_version_check(call: OpCall, name: str) -> Any:
    def refill(saved: Saved, kept: Any, x: Tensor, before: object) -> None:
        saved.value = kept if x.value is before else x.numpy().astype(kept.dtype)

    result, copies = _saved_copies(call, name)
    for saved, x in dict(copies).items():
        saved.value, saved.refill = None, partial(refill, saved, saved.value, x, x.value)
    return result


def _float_tensors(spec: Spec) -> list[Subject]:
    declared = spec.body.inputs
    names = signature(str(spec.op)).inputs
    floats = [name for name in names if name in declared and declared[name].kind == "float"]
    return [(name,) for name in (*floats, _RESULT) if whole_op(spec)]


FAULTS = Faults(
    [
        _in_place_form(
            "overwritten input",
            "the backward of the in-place form reads the overwritten input",
            _reading_the_result,
        ),
        _in_place_form("not recorded", "the in-place form is not recorded", _not_recorded),
        OpFault(
            "no version check",
            "backward reads {0} as it is then, even if it has changed",
            _float_tensors,
            _without_a_version_check,
            in_an_example(lambda call, name: bool(_saved_copies(call, name)[1])),
            first="changed",
        ),
    ],
    ["views"],
)
