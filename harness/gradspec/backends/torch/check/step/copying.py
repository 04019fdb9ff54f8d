"""Copy a model and a batch, with what `copy.deepcopy` and pickling would drop or refuse."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from gradspec.recording.support import BadStep

_ORDER = {torch.float32: 1, torch.float64: 2}
_COMPLEX = {"float32": torch.complex64, "float64": torch.complex128}


class _CopiesResults(TorchFunctionMode):  # type: ignore[misc]
    """`deepcopy` refuses a tensor that has a `grad_fn`, such as the weight of `weight_norm`.

    It also refuses most sparse layouts.
    """

    def __torch_function__(
        self, func: Any, _: Any, args: Sequence[Any] = (), kwargs: Mapping[str, Any] | None = None
    ) -> Any:
        if func is torch.Tensor.__deepcopy__ and not args[0].is_leaf:
            return args[0].detach().clone()
        if func is torch.Tensor.__deepcopy__ and args[0].layout != torch.strided:
            return args[0].detach().clone().requires_grad_(args[0].requires_grad)
        return func(*args, **(kwargs or {}))


def hooks_of(model: Any) -> list[tuple[list[Any], list[Any]]]:
    """Return the gradient hooks and the post-accumulate hooks of each parameter."""
    return [
        ([*(x._backward_hooks or {}).values()], [*(x._post_accumulate_grad_hooks or {}).values()])
        for x in model.parameters()
    ]


def add_hooks(model: Any, hooks: Sequence[tuple[list[Any], list[Any]]]) -> None:
    for parameter, (early, late) in zip(model.parameters(), hooks, strict=True):
        for hook in early if parameter.requires_grad else ():
            parameter.register_hook(hook)
        for hook in late if parameter.requires_grad else ():
            parameter.register_post_accumulate_grad_hook(hook)


def _copy(node: Any, name: str, memo: dict[int, Any]) -> Any:
    try:
        return copy.deepcopy(node, memo)
    except Exception as error:
        raise BadStep(
            f"each run needs a copy of the {name}, and deepcopy failed: {error}"
        ) from error


def copied(model: Any, batch: Any, precision: str | None, device: Any = None) -> tuple[Any, Any]:
    """Copy both, with floats of at least `precision`. Tensors on an accelerator go to `device`."""
    memo: dict[int, Any] = {}
    with _CopiesResults():
        new_model, new_batch = _copy(model, "model", memo), _copy(batch, "batch", memo)
        for old, new in zip(model.parameters(), new_model.parameters(), strict=True):
            if not new.is_leaf:  # TorchScript copies its parameters with an op.
                memo[id(old)] = new.detach_().requires_grad_(old.requires_grad)
            vars(new).update(copy.deepcopy(vars(old), memo))
    for tensor in (x for x in memo.values() if isinstance(x, torch.Tensor)):
        if precision and tensor.is_complex() and tensor.dtype != torch.complex128:
            tensor.data = tensor.data.to(_COMPLEX[precision])
        elif precision and tensor.is_floating_point():
            wanted = getattr(torch, precision)
            if _ORDER.get(tensor.dtype, 0) < _ORDER[wanted]:
                tensor.data = tensor.data.to(wanted)
        if device is not None and tensor.device.type == device.type:
            tensor.data = tensor.data.to(device)
    add_hooks(new_model, hooks_of(model))
    return new_model, new_batch
