"""The tensor class, and `apply`, which runs a primitive on tensors and records it on the tape."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from math import prod
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from refgrad.core import (
    Arithmetic,
    Array,
    Boxed,
    DType,
    OnComplex,
    Params,
    Primitive,
    Shape,
    Value,
    evaluate,
    is_complex,
    is_float,
)
from refgrad.sharding.array import Sharded
from refgrad.sharding.layout import subscripts
from refgrad.tables import OpTable
from refgrad.tape import Edge, Hook, Node, Saved, recording

OPS: dict[str, Callable[..., Any]] = OpTable("function")
"""Every op by name. `refgrad.ops` fills it, and a tensor's operators look their ops up in it."""

capture: ContextVar[Callable[[Tensor], Tensor] | None] = ContextVar("capture", default=None)
"""While tracing, the function that turns a closed-over tensor into an input of the graph."""


def _operator(name: str, reflected: bool = False) -> Callable[[Tensor, Operand], Tensor]:
    def method(self: Tensor, other: Operand) -> Tensor:
        result: Tensor = OPS[name](other, self) if reflected else OPS[name](self, other)
        return result

    return method


class Tensor:
    """A value, together with the edge of the tape that it came from."""

    __array_ufunc__ = None  # Makes `array * tensor` defer to the tensor.

    def __init__(self, value: Value, edge: Edge | None = None) -> None:
        self.value = value
        self.edge = edge
        self.grad: Tensor | None = None

    @staticmethod
    def leaf(value: Value, requires_grad: bool) -> Tensor:
        result = Tensor(value)
        if requires_grad:
            if not is_float(value.dtype):
                raise TypeError(f"a tensor of dtype {value.dtype} cannot require a gradient")
            result.edge = (Leaf(result), 0)
        return result

    @property
    def shape(self) -> Shape:
        return self.value.shape

    @property
    def ndim(self) -> int:
        return len(self.value.shape)

    @property
    def size(self) -> int:
        return prod(self.value.shape)

    @property
    def dtype(self) -> DType:
        return self.value.dtype

    @property
    def requires_grad(self) -> bool:
        return self.edge is not None

    def numpy(self) -> Array:
        if isinstance(self.value, Sharded):
            return self.value.on_each_rank()[0]
        if isinstance(self.value, Boxed):
            raise TypeError("a traced tensor has no elements; use `where` to branch on values")
        return self.value

    def register_hook(self, hook: Hook) -> Callable[[], object]:
        """Call `hook` with this tensor's gradient. If it returns a tensor, that replaces it.

        Hooks run in order of registration. Call the returned function to remove the hook.
        """
        if not self.edge:
            raise ValueError("register_hook: the tensor has no gradient")
        (node, index), token = self.edge, object()
        node.hooks[token] = (index, hook)
        return lambda: node.hooks.pop(token, None)

    def assign(self, new: Tensor) -> None:
        """Change this tensor in place. Values already saved for backward stay as they were."""
        if (new.shape, new.dtype) != (self.shape, self.dtype):
            raise ValueError(
                f"assign: {new.dtype}{new.shape} does not fit {self.dtype}{self.shape}"
            )
        if recording.get():
            if self.edge and isinstance(self.edge[0], Leaf):
                raise ValueError("assign: a leaf that needs a gradient changes only under no_grad")
            self.edge = new.edge
        self.value = new.value

    def __bool__(self) -> bool:
        return bool(self.numpy())

    def __repr__(self) -> str:
        return f"Tensor({self.value!r}{', requires_grad=True' if self.requires_grad else ''})"

    def __neg__(self) -> Tensor:
        return self * -1

    __add__, __radd__ = _operator("add"), _operator("add", True)
    __sub__, __rsub__ = _operator("subtract"), _operator("subtract", True)
    __mul__, __rmul__ = _operator("multiply"), _operator("multiply", True)
    __truediv__, __rtruediv__ = _operator("divide"), _operator("divide", True)
    __pow__, __rpow__ = _operator("pow"), _operator("pow", True)
    __matmul__, __rmatmul__ = _operator("matmul"), _operator("matmul", True)
    __gt__, __lt__ = _operator("greater"), _operator("less")
    __ge__, __le__ = _operator("greater_equal"), _operator("less_equal")

    def __getitem__(self, key: Any) -> Tensor:
        result: Tensor = OPS["getitem"](self, key=key)
        return result


Operand: TypeAlias = Tensor | Array | np.integer[Any] | complex


def tensor(data: ArrayLike, dtype: DTypeLike | None = None, requires_grad: bool = False) -> Tensor:
    """Create a leaf tensor that holds a copy of `data`."""
    return Tensor.leaf(np.array(data, dtype), requires_grad)


def is_tracing() -> bool:
    """Return whether the caller is being traced by `static`."""
    return capture.get() is not None


def as_tensor(operand: Operand) -> Tensor:
    if isinstance(operand, Tensor):
        captured = capture.get()
        return captured(operand) if captured else operand
    return Tensor(np.asarray(operand, np.float64 if type(operand) in (int, float) else None))


class Leaf(Node):
    """The node of a leaf tensor, at which its gradient is collected."""

    def __init__(self, owner: Tensor) -> None:
        super().__init__(())
        self.owner = weakref.ref(owner)

    def backward(self, cotangents: Sequence[Tensor | None]) -> Sequence[Tensor | None]:
        return ()


class _Application(Node):
    def __init__(
        self,
        primitive: Primitive,
        edges: Sequence[Edge | None],
        values: Sequence[Value],
        params: Params,
    ) -> None:
        super().__init__(edges)
        self.primitive = primitive
        self.params = params
        self.active = [
            rule if edge else None for rule, edge in zip(primitive.rules, edges, strict=True)
        ]
        needed = {name for rule in self.active if rule for name in rule.needs}
        named = zip((*primitive.operand_names, "out"), values, strict=True)
        self.saved = {name: Saved(value) for name, value in named if name in needed}

    def _argument(self, name: str) -> Any:
        if name in self.params:
            return self.params[name]
        if name == "out":
            return Tensor(self.load(name), (self, 0))
        return Tensor(self.load(name), self.edges[self.primitive.operand_names.index(name)])

    def backward(self, cotangents: Sequence[Tensor | None]) -> Sequence[Tensor | None]:
        (g,) = cotangents
        assert g is not None
        conjugates = is_complex(g.dtype) and self.primitive.on_complex is OnComplex.HOLOMORPHIC
        if conjugates:
            g = apply(CONJUGATE, g)  # conj(conj(g) * slope) is g * conj(slope).
        found = [
            rule.function(g, *map(self._argument, rule.needs)) if rule else None
            for rule in self.active
        ]
        return [x if x is None else apply(CONJUGATE, x) for x in found] if conjugates else found


CONJUGATE: Primitive = Primitive(
    "conjugate",
    lambda x: np.conj(x),
    vjp=[lambda g: apply(CONJUGATE, g)],
    layout=subscripts("->", (0,)),
    arithmetic=Arithmetic.MOVES,
    shape=lambda x: x,
    on_complex=OnComplex.OWN_RULES,
)


def apply(primitive: Primitive, *operands: Operand, **params: Any) -> Tensor:
    """Apply a primitive, and put it on the tape if a gradient can flow through it."""
    tensors = [as_tensor(operand) for operand in operands]
    values = [operand.value for operand in tensors]
    if primitive.on_complex is OnComplex.REFUSES and any(x.dtype.kind == "c" for x in values):
        raise ValueError(f"{primitive.name} is not defined on complex numbers")
    result = evaluate(primitive, values, params)
    if recording.get() and any(t.edge and r for t, r in zip(tensors, primitive.rules, strict=True)):
        edges = [operand.edge for operand in tensors]
        return Tensor(result, (_Application(primitive, edges, [*values, result], params), 0))
    return Tensor(result)
