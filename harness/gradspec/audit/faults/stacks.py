"""Derivatives of one op that are wrong only in some stack of transformations."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from gradspec.audit.faults.fault import (
    Faults,
    OpCall,
    OpFault,
    Patch,
    differentiated,
    each_input,
)
from gradspec.audit.faults.gradients import scaled, with_backward
from gradspec.audit.mutant import SCALE, Subject
from gradspec.backends.base import Backend, Function
from gradspec.spec.loader import Spec
from refgrad import Tensor

_STEPS = {"vjp": "reverse", "grad": "reverse", "pullback": "reverse", "jvp": "forward"}
_DIRECTIONS = {"jacrev": "reverse", "jacfwd": "forward"}


@dataclass
class _Vmap:
    axes: Sequence[int | None]
    sample: Sequence[Any] = ()
    count: int = 0
    gradients: dict[object, tuple[int, Tensor]] = field(default_factory=dict)

    def axis_of(self, x: Tensor) -> int | None:
        """Tell an argument by its elements, since a transformation in between copies it."""
        pairs = zip(self.sample, self.axes, strict=True)
        return next((axis for y, axis in pairs if np.array_equal(x.numpy(), y.numpy())), None)


_derivatives: list[str] = []
_vmaps: list[_Vmap] = []
"""The transformations that are running, from the outside in."""


def _inside(active: list[Any], entry: object, function: Callable[..., Any], *arguments: Any) -> Any:
    active.append(entry)
    try:
        return function(*arguments)
    finally:
        active.pop()


def _watch(backend: Backend, *_: object) -> Iterator[Patch]:
    right_jacobians, right_vmap = backend.jacobians, backend.vmap

    def jacobians(fn: Function, inputs: Sequence[Tensor], forward: bool) -> Any:
        step = "jacfwd" if forward else "jacrev"
        return _inside(_derivatives, step, right_jacobians, fn, inputs, forward)

    def vmap(fn: Function, axes: Sequence[int | None], result_axis: int) -> Function:
        own = _Vmap(axes)

        def one(*sample: Any) -> Any:
            own.sample, own.count = sample, own.count + 1
            return _inside(_vmaps, own, fn, *sample)

        return right_vmap(one, axes, result_axis)

    for method, step in _STEPS.items():
        yield backend, method, partial(_inside, _derivatives, step, getattr(backend, method))
    yield backend, "jacobians", jacobians
    yield backend, "vmap", vmap


def _at_a_level(is_wrong: Callable[[list[str]], bool], call: OpCall, name: str) -> Any:
    """Spoil one derivative of a stack, and leave the lower ones right.

    The inner transformations have returned when an outer one runs backward. So the number that
    are still running tells which derivative is being taken.
    """
    around = list(_derivatives)

    def change(g: Tensor) -> Tensor:
        steps = around[len(_derivatives) - 1 :][::-1] if _derivatives else []
        return scaled(g) if steps and is_wrong(steps) else with_backward(g, change)

    return call.with_backward(change, name)


def _only_in(kind: str, derivative: str, first: str, in_usual_cases: bool = False) -> OpFault:
    def is_wrong(steps: list[str]) -> bool:
        if derivative in _DIRECTIONS:
            return steps[-1] == derivative
        return [_DIRECTIONS.get(step, step) for step in steps] == derivative.split(" over ")[::-1]

    change = f"`{derivative}` for {{0}} is times {SCALE}"
    wrong = partial(_at_a_level, is_wrong)
    return OpFault(
        kind, change, each_input, wrong, watch=_watch, in_usual_cases=in_usual_cases, first=first
    )


def _under_vmap(
    kind: str,
    condition: str,
    holds: Callable[[_Vmap, OpCall, Tensor], bool],
    subjects: Callable[[Spec], Iterator[Subject]] = each_input,
) -> OpFault:
    def wrong(call: OpCall, name: str) -> Any:
        is_hit = any(holds(own, call, x) for own in _vmaps for x in call.tensors(name))
        return call.with_backward(scaled, name) if is_hit else call()

    change = f"under vmap, the derivative for {{0}} is times {SCALE} if {condition}"
    return OpFault(kind, change, subjects, wrong, watch=_watch, first="vmap")


def _is_alone_unbatched(vmap: _Vmap, call: OpCall, x: Tensor) -> bool:
    return vmap.axis_of(x) is None and any(vmap.axis_of(y) is not None for y in call.tensors())


def _is_alone_batched(vmap: _Vmap, call: OpCall, x: Tensor) -> bool:
    return vmap.axis_of(x) is not None and any(vmap.axis_of(y) is None for y in call.tensors())


def _beside_others(spec: Spec) -> Iterator[Subject]:
    return each_input(spec) if differentiated(spec)[1:] else iter(())


def _samples_mixed_up(call: OpCall, name: str) -> Any:
    if not _vmaps:
        return call()
    vmap, sample = _vmaps[-1], _vmaps[-1].count

    def change(g: Tensor) -> Tensor:
        owner, first = vmap.gradients.setdefault((g.shape, g.dtype), (sample, g))
        return g if owner == sample else Tensor(first.value, g.edge)

    return call.with_backward(change, name)


FAULTS = Faults(
    [
        _only_in("forward mode", "forward", "dual tensors", True),
        _only_in("second order", "reverse over reverse", "third order", True),
        _only_in("third order", "reverse over reverse over reverse", "third order"),
        _only_in("mixed order", "forward over reverse", "forward over reverse"),
        _only_in("mixed order", "reverse over forward", "reverse over forward"),
        _only_in("second order", "forward over forward", "in forward mode", True),
        _only_in("Jacobian", "jacrev", "Jacobian"),
        _only_in("Jacobian", "jacfwd", "Hessian"),
        _under_vmap(
            "batch axis", "its batch axis is not 0", lambda own, _, x: bool(own.axis_of(x))
        ),
        _under_vmap(
            "not batched", "only other inputs are batched", _is_alone_unbatched, _beside_others
        ),
        _under_vmap(
            "not batched", "another input is not batched", _is_alone_batched, _beside_others
        ),
        _under_vmap(
            "not batched",
            "only cotangents or tangents are batched",
            lambda own, call, _: all(own.axis_of(y) is None for y in call.tensors()),
        ),
        OpFault(
            "samples mixed up",
            "under vmap, every sample gets the same gradient of {0}",
            each_input,
            _samples_mixed_up,
            watch=_watch,
            first="per-sample",
        ),
    ],
    ["stacks", "control"],
)
