"""Find the modules that a step makes, since it may train a copy of the model that it is given."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest import mock

import torch
from torch.nn.modules.module import (
    register_module_module_registration_hook,
    register_module_parameter_registration_hook,
)


@contextmanager
def made_modules() -> Iterator[dict[int, Any]]:
    """Yield a dict that fills with each module that is built, copied or given a new part."""
    made: dict[int, Any] = {}
    restore = torch.nn.Module.__setstate__

    def keep(module: Any, *_: Any) -> None:
        if not torch.compiler.is_compiling():
            made[id(module)] = module

    def restore_and_keep(module: Any, state: Any) -> None:
        restore(module, state)
        keep(module)

    with (
        register_module_module_registration_hook(keep),
        register_module_parameter_registration_hook(keep),
        mock.patch.object(torch.nn.Module, "__setstate__", restore_and_keep),
    ):
        yield made
