"""The `Framework` for any library that has an adapter."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from gradspec.backends import base
from gradspec.backends.adapter.check.interfaces import Members
from gradspec.backends.adapter.check.layers import object_branch
from gradspec.backends.adapter.check.modes import InMode
from gradspec.backends.adapter.refusals import is_refusal
from gradspec.backends.adapter.target import AdapterTarget
from gradspec.backends.framework import (
    Backward,
    BackwardOptions,
    Branch,
    FlatFunction,
    Framework,
    Function,
    Tensors,
)
from gradspec.backends.pairs import as_numbers, as_pairs
from gradspec.errors import Unsupported
from gradspec.program.dtypes import COMPLEX_DTYPES, FORMATS, Array, Shape
from gradspec.program.further import Further
from gradspec.program.modes import Mode

_NEEDED = {
    Further.SECOND_ORDER: ("grad",),
    Further.FORWARD: ("jvp",),
    Further.VMAP: ("vmap", "pullback"),
}


class _Transformed:
    """A function in a mode. `Library.forward` applies the mode, which may lie around `vjp`."""

    def __init__(self, library: "Library", flat: Function, mode: Mode, evidence: set[str]) -> None:
        self.flat, self.evidence = flat, evidence
        self.call, self.names = library.returning_a_tuple(flat)
        self.in_mode = InMode(library.backend, self.call, mode)

    def __call__(self, *tensors: Any) -> Tensors:
        return self.flat(*tensors)


class Library(Framework):
    target: AdapterTarget
    is_mutable = has_strides = has_none_gradients = False
    forwarding_functions = ("call", "region", "differentiate", "of_leaves", "pull", "batched")

    def __init__(self, backend: base.Backend, target: AdapterTarget) -> None:
        self.backend, self.target = backend, target
        self.conjugates_gradients = target.convention == "jax"
        self.default_modes = [x for x in self.default_modes if not target.lacks(Mode.parse(x))]
        self.interfaces = (Members(self),)
        samples = {dtype: self._array(np.ones(2), dtype) for dtype in target.dtypes}
        self._types = {type(x) for x in samples.values()}
        """The classes of tensors. Those of tracers are added when a transformation passes one."""
        if np.ndarray in self._types:
            self._types.add(np.generic)
        self._dtypes = {str(x.dtype): name for name, x in samples.items() if hasattr(x, "dtype")}

    def is_tensor(self, node: Any) -> bool:
        return isinstance(node, tuple(self._types))

    def branch(self, node: Any) -> Branch | None:
        return object_branch(node, self.is_tensor)

    def dtype(self, tensor: Any) -> str:
        """Prefer the attribute: `numpy` widens bfloat16, and cannot read a tracer."""
        if (own := getattr(tensor, "dtype", None)) is None:
            return str(np.asarray(self.backend.numpy(tensor)).dtype)
        return self._dtypes.get(str(own), str(own).rpartition(".")[2])

    def shape(self, tensor: Any) -> Shape:
        own = getattr(tensor, "shape", None)
        return tuple(own) if isinstance(own, Iterable) else np.shape(self.backend.numpy(tensor))

    def numpy(self, tensor: Any) -> Array:
        values = np.array(self.backend.numpy(tensor))
        if values.dtype.kind == "c":
            return as_pairs(values)
        return values.astype(np.float64) if self.is_float(tensor) else values

    def _array(self, numbers: Array, dtype: str) -> Any:
        if dtype not in FORMATS:
            return self.backend.array(np.array(numbers, dtype), dtype)
        format = FORMATS[dtype]
        return self.backend.array(np.array(format.round(numbers), format.carrier), dtype)

    def tensor(self, values: Array, dtype: str, like: Any) -> Any:
        if dtype in FORMATS or dtype in COMPLEX_DTYPES:
            if reason := self.target.lacks_dtype(dtype):
                raise Unsupported(reason)
            return self._array(as_numbers(values, dtype), dtype)
        if self.dtype(like) == dtype and np.array_equal(values, self.numpy(like)):
            return like
        return self._array(values, "bool" if dtype == "bool" else "int64")

    def cotangent(self, values: Array, output: Any) -> Any:
        return self.tensor(values, self.dtype(output), output)

    def with_zeros(self, found: Sequence[Any], like: Iterable[Any]) -> list[Any]:
        return [
            self._array(np.zeros(self.shape(x)), self.dtype(x)) if own is None else own
            for own, x in zip(found, like, strict=True)
        ]

    def returning_a_tuple(self, function: Function) -> tuple[base.Function, list[str]]:
        """Return what an adapter's members take, and a list that each call fills with the names."""
        names: list[str] = []

        def call(*tensors: Any) -> tuple[Any, ...]:
            self._types.update(map(type, tensors))
            outputs = function(*tensors)
            names[:] = outputs
            return tuple(outputs.values())

        return call, names

    def transformed(self, flat: FlatFunction, mode: Mode, evidence: set[str]) -> Function:
        return _Transformed(self, flat, mode, evidence)

    def with_saving_op(self, output: Any) -> Any:
        return output  # An adapter need not have any op.

    def forward(
        self, function: Function, tensors: Sequence[Any], leaves: Tensors, options: BackwardOptions
    ) -> tuple[Tensors, Backward]:
        """`vjp` takes the cotangents in advance, so it runs the forward pass again each time."""
        own = function if isinstance(function, _Transformed) else None
        own = own or _Transformed(self, function, Mode(), set())
        places = {name: [x is leaf for x in tensors].index(True) for name, leaf in leaves.items()}
        key = tuple((self.shape(x), self.dtype(x)) for x in tensors)

        def run(purpose: Any, derive: Callable[[Any], Any], seeds: Sequence[Any] = ()) -> Any:
            def inputs() -> list[Any]:
                options.reseed()
                # A tape may add into the `grad` of a tensor that it has seen before.
                return [self.tensor(self.numpy(x), self.dtype(x), x) for x in (*tensors, *seeds)]

            results, found = own.in_mode.run((purpose, key), derive, inputs)
            own.evidence.update(found)
            return results

        def with_vjp(inner: base.Function) -> base.Function:
            def differentiate(*given: Any) -> tuple[Any, ...]:
                def of_leaves(*moved: Any) -> Any:
                    others = dict(zip(places.values(), moved, strict=True))
                    return inner(*(others.get(n, x) for n, x in enumerate(given[: len(tensors)])))

                moving = [given[n] for n in places.values()]
                results, found = self.backend.vjp(of_leaves, moving, [*given[len(tensors) :]])
                return (*results, *self.with_zeros(found, moving))

            return differentiate

        results = run("forward", lambda inner: inner)
        outputs = dict(zip(own.names, results, strict=True))

        def both(cotangents: Mapping[str, Any]) -> tuple[Tensors, Tensors]:
            seeds = self.with_zeros([*map(cotangents.get, outputs)], outputs.values())
            own.evidence.clear()  # Only the differentiated pass counts.
            found = run(tuple(places.values()), with_vjp, seeds)
            named = dict(zip(outputs, found, strict=False))
            return named, dict(zip(places, found[len(outputs) :], strict=True))

        if leaves and outputs:
            with suppress(Exception):  # It raises again in the backward pass, where it belongs.
                outputs = both({})[0]
        return outputs, lambda cotangents: both(cotangents)[1]

    def custom_backwards(self, function: Function, tensors: Sequence[Any]) -> dict[Any, str]:
        return {}

    def is_on_cpu(self, tensor: Any) -> bool:
        return "cpu" in str(getattr(tensor, "device", "cpu")).lower()

    def seed(self, seed: int) -> None:
        self.backend.seed(seed)

    def is_refusal(self, error: Exception) -> bool:
        return is_refusal(self.backend, error)

    def lacks(self, mode: Mode, dtypes: Collection[str]) -> str | None:
        if "sharded" in mode or mode.is_dynamic:
            return "with an adapter, a function is checked on whole tensors of fixed sizes"
        return self.target.lacks(mode)

    def lacks_derivative(self, derivative: Further, mode: Mode) -> str | None:
        if missing := [x for x in _NEEDED[derivative] if x not in self.target.methods]:
            return f"the adapter does not define {' or '.join(missing)}"
        return "with an adapter, this is checked in eager mode only" if mode.parts else None
