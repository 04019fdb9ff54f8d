"""The record that autograd keeps: nodes, the edges between them, and saved values."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from itertools import count
from typing import TYPE_CHECKING, TypeAlias, TypeVar

import numpy as np
from numpy.typing import DTypeLike

from refgrad.core import DType, Value

if TYPE_CHECKING:
    from refgrad.tensors import Tensor

T = TypeVar("T")
Edge: TypeAlias = tuple["Node", int]
"""The origin of a tensor: a node, and the index of one of its results."""

Hook: TypeAlias = Callable[["Tensor"], "Tensor | None"]

recording: ContextVar[bool] = ContextVar("recording", default=True)
on_save: ContextVar[Callable[[Saved], None] | None] = ContextVar("on_save", default=None)
autocasting: ContextVar[DType | None] = ContextVar("autocasting", default=None)
clock = count()


@contextmanager
def setting(variable: ContextVar[T], value: T) -> Iterator[T]:
    token = variable.set(value)
    try:
        yield value
    finally:
        variable.reset(token)


def no_grad() -> AbstractContextManager[bool]:
    """Turn off recording for the block, so that nothing in it is differentiated."""
    return setting(recording, False)


def autocast(dtype: DTypeLike) -> AbstractContextManager[DType | None]:
    """Make matrix products and convolutions round their inputs to `dtype`, except float64 ones."""
    return setting(autocasting, np.dtype(dtype))


class Saved:
    """A value saved for backward. A recompute region clears `value` and sets `refill`."""

    def __init__(self, value: Value) -> None:
        self.value: Value | None = value
        self.refill: Callable[[], None] | None = None
        if notify := on_save.get():
            notify(self)

    def get(self) -> Value:
        if self.value is None and self.refill:
            self.refill()
        assert self.value is not None
        return self.value


class Node(ABC):
    """One differentiable step on the tape. Sorting nodes by `order` sorts them topologically."""

    def __init__(self, edges: Sequence[Edge | None], result_count: int = 1) -> None:
        self.edges = edges
        self.result_count = result_count
        self.order = next(clock)
        self.saved: dict[str, Saved] | None = {}
        self.hooks: dict[object, tuple[int, Hook]] = {}
        """The hooks in order of registration, each with the index of the result that it is on."""

    @abstractmethod
    def backward(self, cotangents: Sequence[Tensor | None]) -> Sequence[Tensor | None]:
        """Return one gradient per edge, given one cotangent per result. None means zero."""

    def load(self, key: str) -> Value:
        if self.saved is None:
            raise RuntimeError("backward has freed this graph; pass retain_graph=True to keep it")
        return self.saved[key].get()
