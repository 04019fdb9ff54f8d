"""Run a function's forward and backward passes in a mode.

MLX transforms only a function's arguments, and takes all else for constants. So the tensors in its
modules and closures are made arguments too.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import mlx.core as mx

from gradspec.backends.framework import Backward, Function, Tensors
from gradspec.backends.mlx.check.interfaces import gradients
from gradspec.backends.mlx.runtime import recompute, static
from gradspec.program.modes import Mode

_was_compiling: list[bool] = []
"""For each check that is running, whether compilation was enabled when it began."""


def is_compiling() -> bool:
    """Tell whether `mx.compile` is enabled. MLX has no function for that."""
    found: list[bool] = []
    static(mx.negative, state=None, noted=found)(mx.array(0))
    return all(found)


@contextmanager
def compiling(is_enabled: bool) -> Iterator[None]:
    before = is_compiling()
    (mx.enable_compile if is_enabled else mx.disable_compile)()
    try:
        yield
    finally:
        (mx.enable_compile if before else mx.disable_compile)()


@contextmanager
def callers_code_uncompiled() -> Iterator[None]:
    """Keep the check's tensors out of the graphs that the caller's compiled functions cache."""
    _was_compiling.append(is_compiling())
    try:
        with compiling(False):
            yield
    finally:
        _was_compiling.pop()


@dataclass(frozen=True)
class InMode:
    function: Function
    mode: Mode = field(default_factory=Mode)
    evidence: set[str] = field(default_factory=set)

    def __call__(self, *tensors: Any) -> Tensors:
        return self._run(self._of_all, list(tensors), self._held())

    def forward(
        self, tensors: Sequence[Any], leaves: Tensors, reseed: Callable[[], None]
    ) -> tuple[Tensors, Backward]:
        """`mx.vjp` wants the cotangents at once, so the backward pass runs the function again."""
        outputs, held = self(*tensors), self._held()
        mx.eval(outputs)  # An error of a kernel belongs to the pass that needs it.
        names = {id(leaf): name for name, leaf in leaves.items()}
        positions = {n: names[id(x)] for n, x in enumerate(tensors) if id(x) in names}
        keys = {key: names[id(x)] for key, x in held.items() if id(x) in names}

        def step(passed: list[Any], own: Tensors, primals: Tensors, cotangents: Tensors) -> Tensors:
            def of_leaves(moved: Tensors) -> Tensors:
                given = [moved[positions[n]] if n in positions else x for n, x in enumerate(passed)]
                return self._of_all(given, own | {key: moved[name] for key, name in keys.items()})

            return gradients(of_leaves, primals, cotangents)

        def pull(cotangents: Tensors) -> Tensors:
            reseed()
            found = self._run(step, list(tensors), held, leaves, cotangents)
            mx.eval(found)
            return found

        return outputs, pull

    def _held(self) -> Tensors:
        captures = getattr(self.function, "captures", None)
        return dict(captures.current()) if captures else {}

    def _plain(self, tensors: Sequence[Any], held: Tensors) -> Tensors:
        """Pass new Python objects, since an update in place changes the object itself."""
        arguments = [mx.array(x) for x in tensors]
        if not (captures := getattr(self.function, "captures", None)):
            return self.function(*arguments)
        before = captures.current()
        try:
            with captures.replaced({key: mx.array(x) for key, x in held.items()}):
                return self.function(*arguments)
        finally:
            captures.put(before)

    def _of_all(self, tensors: list[Any], held: Tensors) -> Tensors:
        if "recompute" not in self.mode:
            return self._plain(tensors, held)
        # `mx.checkpoint` differentiates every argument, and raises for one that is an index.
        both: dict[Any, Any] = {**dict(enumerate(tensors)), **held}
        floats = [key for key, x in both.items() if mx.issubdtype(x.dtype, mx.inexact)]

        def region(*arrays: Any) -> Tensors:
            own = both | dict(zip(floats, arrays, strict=True))
            found = self._plain([own[n] for n in range(len(tensors))], {k: own[k] for k in held})
            return {name: mx.contiguous(y) for name, y in found.items()}

        checkpointed = recompute(region, lambda: self.evidence.add("recompute"))
        return dict(checkpointed(*(both[key] for key in floats)))

    def _run(self, function: Callable[..., Tensors], *arguments: Any) -> Tensors:
        if "static" not in self.mode:
            return function(*arguments)
        # Each call compiles anew, so random numbers may be constants. The kernels are cached.
        found: list[bool] = []
        with compiling(all(_was_compiling[:1])):
            results = static(function, state=None, noted=found)(*arguments)
        self.evidence.update(["static"] if all(found) else [])
        return dict(results)
