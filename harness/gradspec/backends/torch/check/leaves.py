"""Run a call on the caller's own PyTorch leaves, and restore them afterwards."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch

_HOOK_TABLES = ("_backward_hooks", "_post_accumulate_grad_hooks")


@contextmanager
def swapped_values(original: Any, tensor: Any) -> Iterator[Any]:
    """Swap a leaf's data. It keeps its autograd node, on which DDP has registered its hook."""
    values, gradient = original.data, original.grad
    # DDP may keep a gradient as a view of its bucket, which the next backward pass fills.
    content = gradient.clone() if gradient is not None and gradient._is_view() else None
    hooks = {name: set(getattr(original, name) or ()) for name in _HOOK_TABLES}
    torch.clear_autocast_cache()  # Autocast would reuse a cast of the leaf's old values.
    try:
        original.grad, original.data = None, tensor.detach()
        # An update in place changes only the temporary values, so the caller's graphs stay valid.
        with torch.autograd._unsafe_preserve_version_counter(original):
            yield original
    finally:
        torch.clear_autocast_cache()
        original.data, original.grad = values, gradient
        if content is not None:
            gradient.data.copy_(content)
        for name, before in hooks.items():
            table = getattr(original, name) or {}
            for key in table.keys() - before:
                del table[key]


@contextmanager
def ddp_bypassed(module: Any) -> Iterator[None]:
    """Skip DDP's own forward, which would expect a backward pass into its parameters."""
    own = vars(module).get("forward")
    vars(module)["forward"] = module.module.__call__
    try:
        yield
    finally:
        vars(module).pop("forward", None)
        if own:
            vars(module)["forward"] = own
