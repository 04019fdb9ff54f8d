"""Tell a `HolderTracker` about each optimizer step.

`step`, `minimize` and fleet's wrappers all end in `Optimizer._apply_optimize`, once for each group
of parameters. That clips the gradients, passes them to `append_regularization_ops`, and updates.
They are recorded between the first two, so that `grad_clip` and clipping by hand look the same.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from unittest import mock

import paddle
from paddle.optimizer import Optimizer

from gradspec.backends.paddle.check.step.access import PaddleAccess, has_memory
from gradspec.backends.paddle.check.step.patching import wrapped
from gradspec.recording.holders import HolderTracker

Pairs = Sequence[tuple[Any, Any]]
"""Parameters, each with its gradient."""


@dataclass
class _Call:
    """A running call of `_apply_optimize`."""

    apply: Callable[..., Any]
    optimizer: Any
    group: dict[str, Any] | None
    """The settings of the group of parameters, if the optimizer has groups."""
    group_number: int
    is_recorded: bool = False


class OptimizerSteps:
    def __init__(self, access: PaddleAccess, tracker: HolderTracker) -> None:
        self.access, self.tracker = access, tracker
        self.clips = self.overflowed = False
        self._calls: list[_Call] = []

    @contextmanager
    def installed(self) -> Iterator[None]:
        with (
            wrapped(Optimizer, "_apply_optimize", self._apply),
            wrapped(Optimizer, "append_regularization_ops", self._regularise),
        ):
            yield

    def _apply(
        self,
        apply: Callable[..., Any],
        optimizer: Any,
        loss: Any,
        startup_program: Any,
        params_grads: Any,
        param_group_idx: int = 0,
    ) -> Any:
        arguments = optimizer, loss, startup_program, params_grads, param_group_idx
        if not paddle.in_dynamic_mode():
            return apply(*arguments)
        group = params_grads if isinstance(params_grads, dict) else None
        self.clips |= (group["grad_clip"] if group else optimizer._grad_clip) is not None
        # `GradScaler` calls the optimizer in any case, and leaves the skipping to it.
        self.overflowed |= bool(optimizer._get_auxiliary_var("found_inf"))
        self._calls.append(call := _Call(apply, optimizer, group, param_group_idx))
        try:
            if self.tracker.setup.reads_before_clipping:
                self._record(call, group["params"] if group else params_grads)
            result = apply(*arguments)
        finally:
            self._calls.pop()
        if call.is_recorded:
            self.tracker.after_update()
        return result

    def _regularise(
        self, regularise: Callable[..., Any], optimizer: Any, pairs: Pairs, *rest: Any
    ) -> Any:
        if self._calls and not self._calls[-1].is_recorded:
            pairs = self._record(self._calls[-1], pairs)
        return regularise(optimizer, pairs, *rest)

    def _record(self, call: _Call, pairs: Pairs) -> Pairs:
        """Return the gradients that the optimizer is to use, which may be replayed ones."""
        given = {id(x): (x, gradient) for x, gradient in pairs}
        # A parameter that has a gradient and was left out is another rank's or another call's.
        idle = [x for x in _parameters(call, pairs) if self.access.gradient(x) is None]
        pairs = list((given | {id(x): (x, None) for x in idle if id(x) not in given}).values())
        own = [(x, gradient) for x, gradient in pairs if has_memory(x)]
        self.access.stepped = {id(x): gradient for x, gradient in own}
        tensors = [x for x, _ in own]
        self.tracker.before_update(tensors, self._repeater(call, tensors))
        call.is_recorded = True
        stepped, self.access.stepped = self.access.stepped, {}
        found = ((x, stepped.get(id(x), gradient)) for x, gradient in pairs)
        return [(x, gradient) for x, gradient in found if gradient is not None]

    def _repeater(self, call: _Call, tensors: Sequence[Any]) -> Callable[[], None]:
        optimizer, rate = call.optimizer, call.optimizer.get_lr()
        settings = call.group and {**call.group, "params": None, "grad_clip": None}
        call.group = None  # It holds the gradients.

        def repeat() -> None:
            found = ((x, self.access.gradient(x)) for x in tensors)
            pairs = [(x, gradient) for x, gradient in found if gradient is not None]
            optimizer._learning_rate = None  # `set_lr` refuses to replace a scheduler.
            optimizer.set_lr(float(rate))
            inner = getattr(optimizer, "_inner_opt", optimizer)
            with paddle.no_grad(), mock.patch.object(inner, "_grad_clip", None):
                given = {**settings, "params": pairs} if settings else pairs
                call.apply(optimizer, None, None, given, call.group_number)

        return repeat


def _parameters(call: _Call, pairs: Pairs) -> list[Any]:
    """List the trainable parameters of the group that is being updated."""
    listed = call.optimizer._param_groups or []
    if listed and isinstance(listed[0], dict):
        groups, stepped = [x["params"] for x in listed], {id(x) for x, _ in pairs}
        listed = [x for own in groups if not call.group or stepped & {*map(id, own)} for x in own]
    return [x for x in listed if not x.stop_gradient]
