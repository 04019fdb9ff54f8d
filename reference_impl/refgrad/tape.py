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
"""Where a tensor came from: a node, and which of its results."""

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
    """Nothing computed in this block is differentiated."""
    return setting(recording, False)


def autocast(dtype: DTypeLike) -> AbstractContextManager[DType | None]:
    """In this block, matrix products and convolutions round any input but a float64 to `dtype`."""
    return setting(autocasting, np.dtype(dtype))


class Saved:
    """A value kept for backward. A recompute region empties it, and says how to refill it."""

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
    """One differentiable step. Later nodes have higher `order`, so it sorts them topologically."""

    def __init__(self, edges: Sequence[Edge | None], result_count: int = 1) -> None:
        self.edges = edges
        self.result_count = result_count
        self.order = next(clock)
        self.saved: dict[str, Saved] | None = {}
        self.hooks: dict[object, tuple[int, Hook]] = {}
        """In the order of their registration, each with the result that it is on."""

    @abstractmethod
    def backward(self, cotangents: Sequence[Tensor | None]) -> Sequence[Tensor | None]:
        """One gradient per edge, from one cotangent per result. None stands for zero."""

    def load(self, key: str) -> Value:
        if self.saved is None:
            raise RuntimeError("backward has freed this graph; pass retain_graph=True to keep it")
        return self.saved[key].get()
