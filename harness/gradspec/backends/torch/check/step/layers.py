"""Record the inputs, outputs and cotangents of a model's modules."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from torch.nn.modules.module import register_module_module_registration_hook
from torch.utils._pytree import tree_leaves

from gradspec.backends.torch.check.step.access import TorchAccess
from gradspec.backends.torch.check.step.randomness import in_backward
from gradspec.recording.layers import LayerTrace
from gradspec.recording.modules import GIVEN_NAME
from gradspec.recording.tracing import LayerTracer


def _is_distributed_hook(hook: Any) -> bool:
    return str(getattr(hook, "__module__", "")).startswith("torch.distributed")


@contextmanager
def traced(access: TorchAccess, model: Any, is_over: Callable[[], bool]) -> Iterator[LayerTrace]:
    """Trace the model's modules, and any that the step puts in their place, until `is_over`."""
    tracer = LayerTracer(access, in_backward, is_over)

    def enter(name: str, last: int, module: Any, args: Sequence[Any], kwargs: Any) -> Any:
        # What the user's hooks do to the output is the module's doing. PyTorch's own hooks would
        # turn a whole DTensor into a shard, which cannot be compared.
        hooks = module._forward_hooks
        if last in hooks and not any(map(_is_distributed_hook, hooks.values())):
            hooks.move_to_end(last)
        return tracer.enter(name, args, kwargs)

    def before_hooks(name: str, _: Any, __: Any, output: Any) -> None:
        tracer.before_hooks(name, tree_leaves(output))

    def leave(name: str, _: Any, __: Any, output: Any) -> None:
        tracer.leave(name, tree_leaves(output))

    def attach(name: str, module: Any) -> None:
        if name:
            module.register_forward_hook(partial(before_hooks, name), prepend=True)
            last = module.register_forward_hook(partial(leave, name)).id
            module.register_forward_pre_hook(
                partial(enter, name, last), prepend=True, with_kwargs=True
            )

    def replaced(parent: Any, name: str, module: Any) -> None:
        if GIVEN_NAME in vars(parent) and module is not None and GIVEN_NAME not in vars(module):
            attach(".".join(filter(None, [vars(parent)[GIVEN_NAME], name])), module)

    for name, module in model.named_modules():
        if not isinstance(module, torch.jit.ScriptModule):
            attach(name, module)
    with register_module_module_registration_hook(replaced):
        yield tracer.trace
