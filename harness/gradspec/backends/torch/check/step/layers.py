"""Record the inputs, outputs and cotangents of a model's modules."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from torch.nn.modules.module import register_module_module_registration_hook
from torch.utils._pytree import tree_leaves

from gradspec.backends.torch.check.step.access import TorchAccess, is_inexact
from gradspec.backends.torch.check.step.randomness import in_backward
from gradspec.recording.layers import Boundary, LayerTrace
from gradspec.recording.modules import GIVEN_NAME


@contextmanager
def traced(access: TorchAccess, model: Any, is_over: Callable[[], bool]) -> Iterator[LayerTrace]:
    """Trace the model's modules, and any that the step puts in their place, until `is_over`."""
    trace = LayerTrace()

    def note(boundary: Boundary, tensor: Any) -> None:
        if is_over():
            return
        if not in_backward():
            trace.add_value(boundary, None if tensor is None else access.values(tensor))

        def note_cotangent(cotangent: Any) -> None:
            if cotangent is not None:
                trace.add_cotangent(boundary, access.values(cotangent))

        if tensor is not None and tensor.requires_grad:
            tensor.register_hook(note_cotangent)

    def enter(name: str, _: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        first = next(filter(is_inexact, (*args, *kwargs.values())), None)
        # A view of its own gives this module's part of the cotangent, and not that of all readers.
        view = first.view_as(first) if first is not None and first.requires_grad else first
        note(Boundary(name, "input"), view)
        own_args = tuple(view if x is first else x for x in args)
        return own_args, {key: view if x is first else x for key, x in kwargs.items()}

    def leave(name: str, _: Any, __: Any, output: Any) -> None:
        note(Boundary(name, "output"), next(filter(is_inexact, tree_leaves(output)), None))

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
        yield trace
