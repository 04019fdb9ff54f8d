"""Give a tensor another gradient, and leave its value alone."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from gradspec.audit.mutant import SCALE
from refgrad import Tensor
from refgrad.core import is_float
from refgrad.tape import Node, recording

Change = Callable[[Tensor], Tensor]
COARSE_SCALE = 1.1
"""For half precision, in which `SCALE` is less than one rounding."""


class _Step(Node):
    def __init__(self, inputs: Sequence[Tensor], changes: Sequence[Change]) -> None:
        super().__init__([x.edge for x in inputs])
        self.changes = changes

    def backward(self, cotangents: Sequence[Tensor | None]) -> Sequence[Tensor | None]:
        (cotangent,) = cotangents
        return [None if cotangent is None else change(cotangent) for change in self.changes]


def with_backward(x: Tensor, change: Change) -> Tensor:
    return Tensor(x.value, (_Step([x], [change]), 0)) if x.edge and recording.get() else x


def with_extra_gradient(result: Any, inputs: Sequence[Tensor], term: Change) -> Any:
    """Add `term(x)` to the gradient of each input, even if the result does not depend on it."""
    if isinstance(result, tuple):
        return tuple(with_extra_gradient(item, inputs, term) for item in result)
    live = [x for x in inputs if x.edge]
    if not (live and recording.get() and is_float(result.dtype)):
        return result

    def constant(x: Tensor) -> Change:
        return lambda _: term(x)

    step = _Step([result, *live], [lambda g: g, *map(constant, live)])
    return Tensor(result.value, (step, 0))


def with_gradient_of(right: Any, wrong: Any) -> Any:
    """Take the values from one result, and the derivatives from another."""
    if isinstance(right, Tensor):
        return Tensor(right.value, wrong.edge)
    return tuple(map(with_gradient_of, right, wrong))


def scaled(g: Tensor, factor: float = SCALE) -> Tensor:
    return g * factor


def coarsely_scaled(g: Tensor) -> Tensor:
    return g * COARSE_SCALE


def filled(like: Tensor, value: float) -> Tensor:
    return Tensor(np.full(like.shape, value, like.dtype))
