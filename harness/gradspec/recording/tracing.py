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
        self._early: dict[str, tuple[Any, Any]] = {}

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

    def before_hooks(self, name: str, outputs: Iterable[Any]) -> None:
        """Watch an output's cotangent before the user's hooks can change it. `leave` follows."""
        first = next(filter(self.access.is_traceable, outputs), None)
        self._early[name] = first, self._watch(Boundary(name, "output"), first)

    def leave(self, name: str, outputs: Iterable[Any]) -> None:
        first = next(filter(self.access.is_traceable, outputs), None)
        early, handle = self._early.pop(name, (None, None))
        if handle and early is not first:
            handle.remove()
        self._note(Boundary(name, "output"), first, is_watched=early is first)

    def _note(self, boundary: Boundary, tensor: Any, is_watched: bool = False) -> None:
        if not (self.is_over() or self.in_backward()):
            self.trace.add_value(boundary, None if tensor is None else self.access.values(tensor))
        if not is_watched:
            self._watch(boundary, tensor)

    def _watch(self, boundary: Boundary, tensor: Any) -> Any:
        """Return the handle of the hook that records the tensor's cotangent, if it gets one."""
        access = self.access

        def note_cotangent(cotangent: Any) -> None:
            if access.is_traceable(cotangent):
                self.trace.add_cotangent(boundary, access.values(cotangent))

        is_wanted = tensor is not None and access.is_trainable(tensor) and not self.is_over()
        return tensor.register_hook(note_cotangent) if is_wanted else None
