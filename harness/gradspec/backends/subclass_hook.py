"""A hook on the calls of a layer, for a framework whose layers have no hooks."""

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any


def subclass_hook(module: Any, hook: Callable[[Any, Any], None]) -> SimpleNamespace:
    """Give a layer a subclass that passes each call's arguments to `hook`, until `remove()`."""
    own = type(module)

    def traced(layer: Any, /, *args: Any, **kwargs: Any) -> Any:
        hook(args, kwargs)
        return own.__call__(layer, *args, **kwargs)

    set_class = partial(object.__setattr__, module, "__class__")
    if not callable(module):
        return SimpleNamespace(remove=lambda: None)
    set_class(type(own.__name__, (own,), {"__call__": traced, "__slots__": ()}))
    return SimpleNamespace(remove=partial(set_class, own))
