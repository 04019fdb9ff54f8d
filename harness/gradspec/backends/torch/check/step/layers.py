"""Record the inputs, outputs and cotangents of a model's modules."""

from collections.abc import Callable, Iterator, Mapping, Sequence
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


@contextmanager
def traced(access: TorchAccess, model: Any, is_over: Callable[[], bool]) -> Iterator[LayerTrace]:
    """Trace the model's modules, and any that the step puts in their place, until `is_over`."""
    tracer = LayerTracer(access, in_backward, is_over)

    def enter(name: str, _: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        return tracer.enter(name, args, kwargs)

    def leave(name: str, _: Any, __: Any, output: Any) -> None:
        tracer.leave(name, tree_leaves(output))

    def attach(name: str, module: Any) -> None:
        if name:
            module.register_forward_pre_hook(partial(enter, name), with_kwargs=True)
            module.register_forward_hook(partial(leave, name))

    def replaced(parent: Any, name: str, module: Any) -> None:
        if GIVEN_NAME in vars(parent) and module is not None and GIVEN_NAME not in vars(module):
            attach(".".join(filter(None, [vars(parent)[GIVEN_NAME], name])), module)

    for name, module in model.named_modules():
        if not isinstance(module, torch.jit.ScriptModule):
            attach(name, module)
    with register_module_module_registration_hook(replaced):
        yield tracer.trace
