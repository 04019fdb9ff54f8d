"""`redistribute`, `to_local` and `from_local`, as in PyTorch's DTensor."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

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
)
from refgrad.primitives.elementwise import Elementwise
from refgrad.sharding.array import Sharded
from refgrad.sharding.layout import subscripts
from refgrad.sharding.mesh import Mesh, Placement, Placements, of_gradient
from refgrad.tensors import Tensor, apply


@dataclass(eq=False)
class Local(Boxed):
    """One independent array per rank. `shape` is that of the global tensor that they came from."""

    priority = 1

    pieces: list[Array]
    shape: Shape
    dtype: DType

    def interpret(self, primitive: Primitive, operands: Sequence[Value], params: Params) -> Value:
        is_aligned = all(isinstance(x, Local) or not x.shape for x in operands)
        # Shards may be uneven, and only these primitives have no sizes among their parameters.
        if not is_aligned or not (isinstance(primitive, Elementwise) or primitive.name == "side"):
            raise ValueError("a local tensor takes elementwise ops, with local tensors or numbers")
        columns = [x.pieces if isinstance(x, Local) else [x] * len(self.pieces) for x in operands]
        pieces = [
            np.asarray(evaluate(primitive, own, params)) for own in zip(*columns, strict=True)
        ]
        return Local(pieces, *primitive.result_type(operands, params))


def _placing(name: str, value: Callable[..., Value], vjp: Callable[..., Tensor]) -> Primitive:
    return Primitive(
        name,
        value,
        [vjp],
        subscripts("->"),
        Arithmetic.MOVES,
        lambda x, **_: x,
        spans_ranks=True,
        on_complex=OnComplex.OWN_RULES,
    )


def _placed(x: Value, mesh: Mesh, placements: Placements) -> Sharded:
    return Sharded.on(mesh, x).placed(placements)


def _joined(x: Value, mesh: Mesh, placements: Placements) -> Sharded:
    if not isinstance(x, Local):
        raise ValueError("from_local: the tensor is not local")
    return Sharded(mesh, placements, x.pieces, x.shape, x.dtype)


_REDISTRIBUTE = _placing("redistribute", _placed, lambda g: g)
_TO_LOCAL = _placing(
    "to_local",
    lambda x, mesh, placements: Local(_placed(x, mesh, placements).pieces, x.shape, x.dtype),
    lambda g, mesh, placements: from_local(g, mesh, of_gradient(placements)),
)
_FROM_LOCAL = _placing(
    "from_local",
    _joined,
    lambda g, mesh, placements: to_local(g, mesh, of_gradient(placements)),
)


def redistribute(x: Tensor, mesh: Mesh, placements: Sequence[Placement]) -> Tensor:
    """Return the same global value under other placements."""
    return apply(_REDISTRIBUTE, x, mesh=mesh, placements=tuple(placements))


def to_local(x: Tensor, mesh: Mesh, placements: Sequence[Placement]) -> Tensor:
    """Return the part of `x` that each rank holds under these placements."""
    return apply(_TO_LOCAL, x, mesh=mesh, placements=tuple(placements))


def from_local(x: Tensor, mesh: Mesh, placements: Sequence[Placement]) -> Tensor:
    """Return the distributed tensor whose parts are each rank's `x`."""
    return apply(_FROM_LOCAL, x, mesh=mesh, placements=tuple(placements))
