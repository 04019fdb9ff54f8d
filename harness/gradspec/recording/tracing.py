"""Fill a `LayerTrace` from the calls of a model's modules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from gradspec.recording.layers import Boundary, LayerTrace
from gradspec.recording.modules import ModuleAccess


class LayerTracer:
    """A framework calls `enter` and `leave` around each module. It records until `is_over`."""

    def __init__(
        self, access: ModuleAccess, in_backward: Callable[[], bool], is_over: Callable[[], bool]
    ) -> None:
        self.access, self.in_backward, self.is_over = access, in_backward, is_over
        self.trace = LayerTrace()

    def enter(
        self, name: str, args: Sequence[Any], kwargs: Mapping[str, Any]
    ) -> tuple[tuple[Any, ...], dict[str, Any]]:
        """Return the arguments that the module is to be called with."""
        access = self.access
        first = next(filter(access.is_traceable, (*args, *kwargs.values())), None)
        # A view of its own gives this module's part of the cotangent, and not that of all readers.
        view = access.alias(first) if first is not None and access.is_trainable(first) else first
        self._note(Boundary(name, "input"), view)
        own_args = tuple(view if x is first else x for x in args)
        return own_args, {key: view if x is first else x for key, x in kwargs.items()}

    def leave(self, name: str, outputs: Iterable[Any]) -> None:
        self._note(Boundary(name, "output"), next(filter(self.access.is_traceable, outputs), None))

    def _note(self, boundary: Boundary, tensor: Any) -> None:
        if self.is_over():
            return
        access = self.access
        if not self.in_backward():
            self.trace.add_value(boundary, None if tensor is None else access.values(tensor))

        def note_cotangent(cotangent: Any) -> None:
            if access.is_traceable(cotangent):
                self.trace.add_cotangent(boundary, access.values(cotangent))

        if tensor is not None and access.is_trainable(tensor):
            tensor.register_hook(note_cotangent)
