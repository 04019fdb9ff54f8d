"""Recomputation: keep a region's inputs only, and run it again when backward needs the rest."""

import weakref
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any, TypeVar

from refgrad.random import stream
from refgrad.tape import Saved, autocasting, on_save, recording, setting
from refgrad.tensors import Tensor, as_tensor

Result = TypeVar("Result")


def recompute(function: Callable[..., Result]) -> Callable[..., Result]:
    """Wrap `function` so that it saves only its tensor arguments, and reruns in backward.

    The tape is recorded as usual and only the saved values are dropped, so closed-over tensors,
    nested regions and higher derivatives need no special care.
    """

    @wraps(function)
    def call(*arguments: Any) -> Result:
        if not recording.get():
            return function(*arguments)
        # A Python number, or a tuple of them, may be an option of an op, and so stays as it is.
        numbers = {n: x for n, x in enumerate(arguments) if type(x) in (int, float, tuple)}
        count = len(arguments)  # Closing over the arguments would keep their values alive.

        def on_tensors(*tensors: Tensor) -> Result:
            rest = iter(tensors)
            return function(*(numbers[n] if n in numbers else next(rest) for n in range(count)))

        inputs = [as_tensor(x) for n, x in enumerate(arguments) if n not in numbers]
        region = _Region(on_tensors, inputs)
        with setting(on_save, lambda saved: region.dropped.append(weakref.ref(saved))):
            result = on_tensors(*inputs)
        # Drop the values only after the call, because the function may itself take a gradient.
        region.drop()
        return result

    return call


class _Region:
    def __init__(self, function: Callable[..., object], inputs: Sequence[Tensor]) -> None:
        self.function = function
        self.inputs = [(Saved(tensor.value), tensor.edge) for tensor in inputs]
        self.stream = replace(stream.get())
        self.autocast = autocasting.get()
        self.dropped: list[weakref.ref[Saved]] = []

    def drop(self) -> None:
        for reference in self.dropped:
            if saved := reference():
                saved.value = None
                saved.refill = self.rerun

    def rerun(self) -> None:
        inputs = [Tensor(saved.get(), edge) for saved, edge in self.inputs]
        again: list[Saved] = []
        with (
            setting(recording, True),
            setting(stream, replace(self.stream)),
            setting(autocasting, self.autocast),
            setting(on_save, again.append),
        ):
            self.function(*inputs)
        if len(again) != len(self.dropped):
            raise RuntimeError("recompute: the function took another path when it ran again")
        for reference, fresh in zip(self.dropped, again, strict=True):
            if saved := reference():
                saved.value = fresh.value
                saved.refill = None
