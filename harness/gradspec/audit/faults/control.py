"""Control flow whose results are right, and whose gradients are not."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from functools import partial
from itertools import count
from operator import not_
from typing import Any

import numpy as np

from gradspec.audit.faults.fault import Faults, MethodFault
from gradspec.audit.faults.gradients import with_backward, with_gradient_of
from gradspec.backends.base import Function
from refgrad import OPS, Tensor
from refgrad.tape import clock, setting
from refgrad.tensors import capture

Tensors = Sequence[Tensor]
_Method = Callable[..., Tensors]
_is_inside = ContextVar("is_inside", default=False)


def _detached(tensors: Tensors) -> list[Tensor]:
    return [Tensor(x.value) for x in tensors]


def _closed_over_as_constants(fn: Function) -> Function:
    def call(*given: Tensor) -> Any:
        began = next(clock)
        own = [with_backward(x, lambda g: g) for x in given]

        def cut(x: Tensor) -> Tensor:
            return Tensor(x.value) if x.edge and x.edge[0].order < began else x

        with setting(capture, cut):
            return fn(*own)

    return call


def _in_steps(is_wrong: Callable[[int], bool], wrong: Function, fn: Function) -> Function:
    steps = count()
    return lambda *given: (wrong if is_wrong(next(steps)) else fn)(*given)


def _scan_weights(
    is_last: bool, scan: _Method, fn: Function, carries: Tensors, xs: Tensors, n: int, back: bool
) -> Tensors:
    kept = n - 1 if is_last else 0
    return scan(
        _in_steps(lambda step: step != kept, _closed_over_as_constants(fn), fn),
        carries,
        xs,
        n,
        back,
    )


def _scan_carry_cut(scan: _Method, fn: Function, carries: Tensors, *rest: Any) -> Tensors:
    def cut(*given: Tensor) -> Any:
        return fn(*_detached(given[: len(carries)]), *given[len(carries) :])

    return scan(_in_steps(bool, cut, fn), carries, *rest)


def _scan_start_cut(scan: _Method, fn: Function, carries: Tensors, *rest: Any) -> Tensors:
    return scan(fn, _detached(carries), *rest)


def _scan_always_forward(scan: _Method, *arguments: Any) -> Any:
    return with_gradient_of(scan(*arguments), scan(*arguments[:-1], False))


def _flipped(g: Tensor) -> Tensor:
    return g[::-1]


def _scan_slices_flipped(
    scan: _Method, fn: Function, carries: Tensors, xs: Tensors, n: int, back: bool
) -> Tensors:
    return scan(fn, carries, [with_backward(x, _flipped) for x in xs] if back else xs, n, back)


def _scan_rows_flipped(scan: _Method, fn: Function, carries: Tensors, *rest: Any) -> Tensors:
    results, n = scan(fn, carries, *rest), len(carries)
    return (*results[:n], *(with_backward(y, _flipped) if rest[-1] else y for y in results[n:]))


def _scan_rows_cut(scan: _Method, fn: Function, carries: Tensors, *rest: Any) -> Tensors:
    results = scan(fn, carries, *rest)
    return (*results[: len(carries)], *_detached(results[len(carries) :]))


def _scan_of_one_step(
    scan: _Method, fn: Function, carries: Tensors, xs: Tensors, n: int, back: bool
) -> Tensors:
    return scan(fn, carries, _detached(xs) if n == 1 else xs, n, back)


def _stale_carry(loop: _Method, fn: Function, *rest: Any, position: int) -> Tensors:
    """Differentiate every step at the first carry, as if a buffer had been reused."""
    first = rest[position]

    def step(*given: Tensor) -> Any:
        stale = with_gradient_of(first, given[: len(first)])
        return with_gradient_of(fn(*given), fn(*stale, *given[len(first) :]))

    return loop(step, *rest)


def _other_count(
    steps: Callable[[int, int], int], loop: _Method, fn: Function, n: Tensor, xs: Tensors, most: int
) -> Any:
    other = Tensor(np.array(steps(int(n.numpy()), most)))
    return with_gradient_of(loop(fn, n, xs, most), loop(fn, other, xs, max(most, 1)))


def _no_steps_cut(loop: _Method, fn: Function, n: Tensor, xs: Tensors, most: int) -> Tensors:
    return loop(fn, n, xs if n.numpy() > 0 else _detached(xs), most)


def _while_weights(loop: _Method, fn: Function, *rest: Any) -> Tensors:
    return loop(_in_steps(bool, _closed_over_as_constants(fn), fn), *rest)


def _other_branch(taken: Callable[[bool], bool], cond: _Method, test: Tensor, *rest: Any) -> Any:
    return with_gradient_of(cond(test, *rest), cond(Tensor(np.array(taken(bool(test)))), *rest))


def _both_branches(cond: _Method, test: Tensor, yes: Function, no: Function, xs: Tensors) -> Any:
    return with_gradient_of(cond(test, yes, no, xs), [*map(OPS["add"], yes(*xs), no(*xs))])


def _branch_weights(
    is_true: bool, cond: _Method, test: Tensor, yes: Function, no: Function, xs: Tensors
) -> Tensors:
    if is_true:
        return cond(test, _closed_over_as_constants(yes), no, xs)
    return cond(test, yes, _closed_over_as_constants(no), xs)


def _nested_cut(method: _Method, *arguments: Any) -> Tensors:
    with setting(_is_inside, True):
        results = method(*arguments)
    return _detached(results) if _is_inside.get() else results


def _of(method: str, *rows: tuple[str, str, Callable[..., Any]]) -> list[MethodFault]:
    name = method.removesuffix("_loop")
    nested = ("nested", f"a {name} inside another passes on no gradient", _nested_cut)
    return [
        MethodFault(kind, change, method, wrong, first="nested" if kind == "nested" else name)
        for kind, change, wrong in (*rows, nested)
    ]


_ONE_STEP = "closed-over weights get the gradient of the {} alone"
_STALE = "every step of a {} is differentiated at the first carry"
FAULTS = Faults(
    [
        *_of(
            "scan",
            ("closed over", _ONE_STEP.format("first step"), partial(_scan_weights, False)),
            ("closed over", _ONE_STEP.format("last step"), partial(_scan_weights, True)),
            ("carry", "no gradient passes from one step to the one before", _scan_carry_cut),
            ("carry", "the first carry gets no gradient", _scan_start_cut),
            ("carry", _STALE.format("scan"), partial(_stale_carry, position=0)),
            ("reversed", "backward ignores `reverse`", _scan_always_forward),
            ("reversed", "in reverse, the slices' gradients are flipped", _scan_slices_flipped),
            ("reversed", "in reverse, the stacked cotangents are flipped", _scan_rows_flipped),
            ("dropped term", "the stacked results pass on no gradient", _scan_rows_cut),
            ("step count", "with one step, the slices get no gradient", _scan_of_one_step),
        ),
        *_of(
            "while_loop",
            ("closed over", _ONE_STEP.format("first iteration"), _while_weights),
            ("carry", _STALE.format("while"), partial(_stale_carry, position=1)),
            ("step count", "with zero steps, the carry gets no gradient", _no_steps_cut),
            (
                "step count",
                "backward runs at least one step",
                partial(_other_count, lambda n, _: max(n, 1)),
            ),
            (
                "step count",
                "backward runs at most two steps",
                partial(_other_count, lambda n, _: min(n, 2)),
            ),
            (
                "step count",
                "backward runs as many steps as the limit allows",
                partial(_other_count, lambda _, most: most),
            ),
        ),
        *_of(
            "cond",
            ("other branch", "backward takes the other branch", partial(_other_branch, not_)),
            (
                "other branch",
                "backward takes the true branch",
                partial(_other_branch, lambda _: True),
            ),
            (
                "other branch",
                "backward takes the false branch",
                partial(_other_branch, lambda _: False),
            ),
            ("other branch", "backward adds both branches", _both_branches),
            (
                "closed over",
                "the true branch's closure gets no gradient",
                partial(_branch_weights, True),
            ),
            (
                "closed over",
                "the false branch's closure gets no gradient",
                partial(_branch_weights, False),
            ),
        ),
    ],
    ["control"],
)
