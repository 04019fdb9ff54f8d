"""Gradients of one op that are wrong only for masks, other dtypes, or some subset of inputs."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations
from typing import Any

import numpy as np

import refgrad
from gradspec.audit.faults.fault import Faults, OpCall, OpFault, differentiated, each_input
from gradspec.audit.faults.gradients import (
    COARSE_SCALE,
    coarsely_scaled,
    scaled,
    with_backward,
)
from gradspec.audit.mutant import SCALE, Subject
from gradspec.spec.catalogue import op_spec
from gradspec.spec.loader import Spec
from refgrad import Tensor
from refgrad.core import is_float
from refgrad.ops.facts import FACTS
from refgrad.primitives.elementwise import convert
from refgrad.tape import autocasting


def _masked_inputs(spec: Spec) -> Iterator[Subject]:
    return (own for own in each_input(spec) if own[0] in FACTS[str(spec.op)].masks)


def _nan_at_a_mask(call: OpCall, name: str) -> Any:
    def spoiled(x: Tensor) -> Tensor:
        is_masked = Tensor(np.asarray(x.numpy() == -np.inf))
        return with_backward(x, lambda g: refgrad.where(is_masked, np.nan, g))

    return call.mapped(spoiled, name)()


def _pairs(spec: Spec) -> Iterator[Subject]:
    return permutations(differentiated(spec), 2)


def _one_of_several(spec: Spec) -> list[Subject]:
    return [(name,) for name, _ in _pairs(spec)]


def _with_several(spec: Spec) -> list[Subject]:
    return [()] if differentiated(spec)[1:] else []


def _when(holds: Callable[[OpCall], bool], call: OpCall, name: str) -> Any:
    return call.with_backward(coarsely_scaled, name) if holds(call) else call()


def _is_mixed(call: OpCall) -> bool:
    return len({x.dtype for x in call.floats()}) > 1


def _left_wide(call: OpCall) -> Any:
    widest = max((x.dtype for x in call.floats()), key=lambda dtype: dtype.itemsize)
    return call.with_backward(lambda g: convert(g, widest)) if _is_mixed(call) else call()


def _truncated(call: OpCall) -> Any:
    declared = _float_names(call.op)
    if all(is_float(x.dtype) for name in declared for x in call.tensors(name)):
        return call()
    return call.with_backward(lambda g: Tensor(np.asarray(np.trunc(g.numpy())), g.edge))


def _float_names(op: str) -> list[str]:
    spec = op_spec(op)
    return differentiated(spec) if spec else []


def _is_frozen(call: OpCall, name: str) -> bool:
    given = call.tensors(name)
    return bool(given) and not any(x.requires_grad for x in given)


def _other_frozen(call: OpCall, name: str, other: str) -> Any:
    return call.with_backward(scaled, name) if _is_frozen(call, other) else call()


def _alone(call: OpCall, name: str) -> Any:
    others = [x for x in call.floats() if x not in call.tensors(name)]
    is_alone = others and not any(x.requires_grad for x in others)
    return call.with_backward(scaled, name) if is_alone else call()


def _other_unasked(call: OpCall, name: str, other: str) -> Any:
    """Backward reaches the step that was recorded later first, if it needs that step at all."""
    is_asked = [not any(x.requires_grad for x in call.tensors(other))]

    def note(g: Tensor) -> Tensor:
        is_asked[0] = True
        return g

    own = call.mapped(lambda x: with_backward(x, lambda g: g if is_asked[0] else scaled(g)), name)
    return own.with_backward(note, other)


_TIMES, _COARSELY = (f"the gradient of {{0}} is times {n}" for n in (SCALE, COARSE_SCALE))
FAULTS = Faults(
    [
        OpFault(
            "mask",
            "the gradient of {0} is NaN where it is -inf",
            _masked_inputs,
            _nan_at_a_mask,
            in_usual_cases=True,
        ),
        OpFault(
            "mixed dtypes",
            f"with floats of two dtypes, {_COARSELY}",
            _one_of_several,
            partial(_when, _is_mixed),
            first="mixed",
        ),
        OpFault(
            "mixed dtypes",
            "with floats of two dtypes, every gradient has the wider one",
            _with_several,
            _left_wide,
            first="mixed",
        ),
        OpFault(
            "integer operand",
            "beside an integer operand, gradients are truncated to integers",
            _with_several,
            _truncated,
            first="integer",
        ),
        OpFault(
            "autocast",
            f"under autocast, {_COARSELY}",
            each_input,
            partial(_when, lambda _: autocasting.get() is not None),
            first="autocast",
        ),
        OpFault("subset", f"{_TIMES} if {{1}} is frozen", _pairs, _other_frozen, first="frozen"),
        OpFault(
            "subset", f"{_TIMES} if all others are frozen", _one_of_several, _alone, first="frozen"
        ),
        OpFault(
            "subset",
            f"{_TIMES} if backward is not asked for that of {{1}}",
            _pairs,
            _other_unasked,
            first="unasked",
        ),
    ],
    ["dtypes", "subsets"],
)
