"""Tell a `HolderTracker` about each backward pass, and scale the cotangent of the loss."""

import gc
import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import FrameType, FunctionType, ModuleType
from typing import Any

import paddle

from gradspec.backends.paddle.check.reading import autograd_nodes
from gradspec.backends.paddle.check.step.access import has_memory
from gradspec.backends.paddle.check.step.patching import wrapped
from gradspec.recording.holders import HolderTracker

_DEEPEST = 48
"""How many references may lie between a local variable of the step and a tensor that it holds."""
_LONGEST = 10_000
"""A longer container holds data, and not weights."""


def _can_read(leaf: Any) -> bool:
    # Reading a distributed tensor is a collective, and ranks may be at different places.
    return has_memory(leaf) and not leaf.is_dist()


def _local_tensors(outermost: FrameType | None) -> Iterator[Any]:
    """Find the tensors that the running functions hold, from here up to a frame."""
    level, seen, frame = list[Any](), set[int](), inspect.currentframe()
    while frame and frame is not outermost:
        if not frame.f_globals.get("__name__", "").startswith("gradspec."):
            level += frame.f_locals.values()
        frame = frame.f_back
    for _ in range(_DEEPEST):
        new = {id(x): x for x in level if id(x) not in seen}
        seen |= new.keys()
        level = []
        for node in new.values():
            if issubclass(type(node), paddle.Tensor):
                yield node
            elif type(node) is FunctionType:
                level += node.__closure__ or ()
            elif not issubclass(type(node), type | ModuleType | FrameType):
                level += inner if len(inner := gc.get_referents(node)) < _LONGEST else ()


class BackwardPasses:
    def __init__(self, tracker: HolderTracker, callers_model: Any) -> None:
        self.tracker, self.callers_model = tracker, callers_model
        self.count = self._depth = 0
        self._outermost: FrameType | None = None

    def is_running(self) -> bool:
        return bool(self._depth)

    @contextmanager
    def installed(self, outermost: FrameType | None) -> Iterator[None]:
        """`outermost` is the frame that calls the step."""
        self._outermost, engine = outermost, paddle.base.core.eager
        try:
            with (
                wrapped(engine, "run_backward", self._backward),
                wrapped(engine, "run_partial_grad", self._run),
            ):
                yield
        finally:
            self._outermost = None

    def _backward(
        self, run: Callable[..., Any], roots: Sequence[Any], seeds: Sequence[Any], *rest: Any
    ) -> Any:
        self.tracker.before_backward(self._leaves(roots), _can_read)
        # Any other root is a pipeline stage or a recomputed region, with a scaled cotangent.
        is_loss = [x.size == 1 and not self._depth for x in roots]
        self.count += any(is_loss)
        if (scale := self.tracker.setup.loss_scale) != 1:
            with paddle.enable_grad():
                roots = [
                    paddle.scale(x, scale) if own and has_memory(x) else x
                    for x, own in zip(roots, is_loss, strict=True)
                ]
        return self._run(run, roots, seeds, *rest)

    def _run(self, run: Callable[..., Any], *args: Any) -> Any:
        self._depth += 1
        try:
            return run(*args)
        finally:
            self._depth -= 1

    def _leaves(self, roots: Sequence[Any]) -> list[Any]:
        """Paddle's graph does not lead back to its leaves, so look up each possible one."""
        tracker, nodes = self.tracker, autograd_nodes(roots)
        tensors = [
            x
            for own in (tracker.model, self.callers_model)
            for _, x, _ in tracker.access.named(own)
        ]
        if tracker.setup.finds_copies and not self._depth:
            tensors += _local_tensors(self._outermost)
        leaves = {id(x): x for x in tensors if x.is_leaf and x.grad_fn is not None}
        return [x for x in leaves.values() if x.grad_fn.node_ptr() in nodes]
