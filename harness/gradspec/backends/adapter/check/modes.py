"""Run a function in a mode through an adapter's `static` and `recompute`, with evidence."""

import cProfile
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from gradspec.backends.base import Backend, Function
from gradspec.program.modes import Mode

Derive = Callable[[Function], Function]
"""Turns a function into what one pass calls, such as its `vjp` with some of its inputs fixed."""


class InMode:
    """One function in one mode. It is compiled once for each key, since sizes must not change."""

    def __init__(self, backend: Backend, function: Function, mode: Mode) -> None:
        self.backend, self.function, self.mode = backend, function, mode
        self._passes: dict[Hashable, tuple[Function, set[str]]] = {}

    def run(self, key: Hashable, derive: Derive, inputs: Callable[[], Sequence[Any]]) -> Any:
        """Return the results of a pass, and the features that are shown to act on it."""
        if "static" in self.mode and key in self._passes:
            call, found = self._passes[key]
            return call(*inputs()), found
        found = set()
        inner = self._recomputing(found) if "recompute" in self.mode else self.function
        if "static" not in self.mode:
            return derive(inner)(*inputs()), found
        is_around = self.backend.static_around_vjp
        compiled = derive(inner) if is_around else inner

        def traced(*tensors: Any) -> Any:
            return compiled(*tensors)

        call = self.backend.static(traced) if is_around else derive(self.backend.static(traced))
        call(*inputs())
        # A compiler may replay Python's side effects, so counting calls would not do.
        with cProfile.Profile() as profile:
            call(*inputs())
        if not any(entry.code is traced.__code__ for entry in profile.getstats()):
            found.add("static")
        self._passes[key] = call, found
        return call(*inputs()), found

    def _recomputing(self, found: set[str]) -> Function:
        forwards: list[None] = []

        def region(*tensors: Any) -> Any:
            if not (forwards or self.backend.is_compiling()):
                found.add("recompute")  # The forward call has returned.
            return self.function(*tensors)

        def call(*tensors: Any) -> Any:
            forwards.append(None)
            try:
                return self.backend.recompute(region)(*tensors)
            finally:
                forwards.pop()

        return call
