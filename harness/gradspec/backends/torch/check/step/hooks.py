"""Tell a `HolderTracker` about each backward pass and each optimizer step."""

import copy
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any
from unittest import mock

import torch
import torch.distributed as dist
from torch.optim.optimizer import (
    register_optimizer_step_post_hook,
    register_optimizer_step_pre_hook,
)

from gradspec.backends.torch.check.graph import leaves_of
from gradspec.backends.torch.check.step.access import TorchAccess, has_memory, is_distributed
from gradspec.backends.torch.check.step.randomness import in_backward
from gradspec.backends.torch.runtime import autograd_nodes
from gradspec.recording.holders import HolderTracker

_SCHEDULED = ("lr", "betas", "momentum", "weight_decay")
"""What a scheduler may change once the optimizer has stepped."""


def _can_read(leaf: Any) -> bool:
    # Reading a DTensor is a collective, and the ranks of a pipeline are at different places.
    return has_memory(leaf) and not is_distributed(leaf)


def _listed(node: Any) -> list[Any]:
    return list(node) if isinstance(node, Sequence) else [node]


def _repeater(optimizer: Any) -> Callable[[], None]:
    groups = optimizer.param_groups
    saved = [{k: copy.deepcopy(group[k]) for k in _SCHEDULED if k in group} for group in groups]

    def repeat() -> None:
        for group, settings in zip(optimizer.param_groups, saved, strict=True):
            group.update(settings)
        optimizer.step()

    return repeat


class StepHooks:
    def __init__(self, access: TorchAccess, tracker: HolderTracker, loss_scale: float) -> None:
        self.access, self.tracker, self.loss_scale = access, tracker, loss_scale
        self.backward_passes = 0
        self._backward, self._grad = torch.autograd.backward, torch.autograd.grad
        self._has_scalar_loss = False
        self._has_begun: list[bool] = []
        """For each running optimizer step, whether its gradients have been recorded."""

    @contextmanager
    def installed(self) -> Iterator[None]:
        uncompiled = torch.compiler.disable
        patches = {"backward": uncompiled(self.backward)}
        if self.loss_scale != 1:
            patches["grad"] = uncompiled(self.grad)
        with (
            mock.patch.multiple(torch.autograd, **patches),
            register_optimizer_step_pre_hook(uncompiled(self.before_step)),
            register_optimizer_step_post_hook(uncompiled(self.after_step)),
        ):
            yield

    def backward(self, tensors: Any, grad_tensors: Any = None, *rest: Any, **options: Any) -> None:
        roots = [x for x in _listed(tensors) if isinstance(x, torch.Tensor)]
        self.tracker.before_backward(leaves_of(autograd_nodes(roots)), _can_read)
        self._backward(tensors, self._scaled(_listed(tensors), grad_tensors), *rest, **options)

    def grad(
        self, outputs: Any, inputs: Any, grad_outputs: Any = None, *rest: Any, **options: Any
    ) -> Any:
        """Scale the cotangent as `backward` does, unless the gradient is a part of the loss."""
        creates_graph = options.get("create_graph", any(rest[1:2]))
        # Forward mode is off in the `forward` of an autograd function, such as a chunked loss.
        if not creates_graph and torch._C._is_fwd_grad_enabled():
            grad_outputs = self._scaled(_listed(outputs), grad_outputs)
        return self._grad(outputs, inputs, grad_outputs, *rest, **options)

    def _scaled(self, roots: Sequence[Any], cotangents: Any) -> Any:
        """Count a pass that starts from the loss, and return its cotangents times the scale."""
        is_loss = [*map(self._is_loss, roots)]
        self.backward_passes += any(is_loss)
        seeds = [None] * len(roots) if cotangents is None else _listed(cotangents)
        if self.loss_scale == 1 or len(seeds) != len(roots) or not any(is_loss):
            return cotangents
        return [
            (torch.ones_like(root) if seed is None else seed) * self.loss_scale if own else seed
            for root, seed, own in zip(roots, seeds, is_loss, strict=True)
        ]

    def _is_loss(self, root: Any) -> bool:
        """Any other root is a pipeline stage or a recomputed region, with a scaled cotangent."""
        if not isinstance(root, torch.Tensor) or in_backward() or torch.compiler.is_compiling():
            return False
        self._has_scalar_loss |= root.numel() == 1
        has_peers = dist.is_available() and dist.is_initialized() and dist.get_world_size() > 1
        return root.numel() == 1 or not (self._has_scalar_loss or has_peers)

    def before_step(self, optimizer: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        closure = kwargs.get("closure", args[1] if len(args) > 1 else None)
        level = len(self._has_begun)
        self._has_begun.append(False)
        if not callable(closure):
            return self._begin(optimizer, level)

        def then_record() -> Any:
            # Lightning and L-BFGS compute the gradients inside the optimizer's step.
            loss = closure()
            self._begin(optimizer, level)
            return loss

        if "closure" in kwargs:
            return args, {**kwargs, "closure": then_record}
        return (args[0], then_record, *args[2:]), kwargs

    def after_step(self, *_: Any) -> None:
        if self._has_begun.pop():
            self.tracker.after_update()

    def _begin(self, optimizer: Any, level: int) -> None:
        if self._has_begun[level]:
            return
        self._has_begun[level] = True
        tensors = [x for group in optimizer.param_groups for x in group["params"]]
        # `GradScaler` leaves the unscaling to a fused optimizer.
        scale = getattr(optimizer, "grad_scale", None)
        scale = float(scale) if isinstance(scale, torch.Tensor) else 1.0
        self.access.stepped = {id(x) for x in tensors if x.grad is not None}
        self.tracker.before_update(tensors, _repeater(optimizer), scale, in_backward())
