"""Reading and writing by index."""

from collections.abc import Sequence
from math import prod
from typing import Any

import numpy as np

from gradspec.codegen.source import listed, literal
from gradspec.codegen.templates import (
    Assembled,
    Code,
    Template,
    indexed,
    spread_indices,
    strided_positions,
    subscripted,
)
from gradspec.program.dtypes import Shape
from refgrad.ops.indexing.segments import Counts, segment_lengths

HELPERS = (
    """\
def call_setitem(x, key, value):
    x = cloned(x)
    x[key] = value
    return x""",
    # Skip the layer's constructor, which would draw a weight and advance the random state.
    """\
def call_embedding(indices, weight):
    from tinygrad.nn import Embedding

    layer = Embedding.__new__(Embedding)
    layer.weight = weight
    return layer(indices)""",
)


class Assignment(str):
    """The source that assigns to part of a copy, with its parts for a short reproducer."""

    x: str
    subscript: str
    value: str


def _assignment(x: Code, key: str, subscript: str, value: Code) -> str:
    call = Assignment(f"call_setitem({x}, {key}, {value})")
    call.x, call.subscript, call.value = x, subscript, value
    return call


def _setitem(x: Code, value: Code, key: Any) -> str:
    return _assignment(x, literal(key), subscripted(x, key).removeprefix(x), value)


def _from_start(indices: Code, x: Code, axis: int) -> str:
    """Make negative indices positive, because `gather` and `scatter` do not count from the end."""
    return f"{indices} % {max(x.shape[axis], 1)}"


def _take_along_axis(x: Code, indices: Code, axis: int) -> str:
    def expanded(source: str, own: Code, other: Code) -> str:
        # `gather` does not broadcast.
        sizes = enumerate(zip(own.shape, other.shape, strict=True))
        shape = tuple(m if n == 1 and a != axis % x.ndim else n for a, (n, m) in sizes)
        return source if shape == own.shape else f"({source}).expand({shape})"

    places = expanded(_from_start(indices, x, axis), indices, x)
    return f"{expanded(x, x, indices)}.gather({axis}, {places})"


def _put_along_axis(x: Code, indices: Code, values: Code, axis: int) -> str:
    source = values if values.shape == indices.shape else f"{values}.expand({indices.shape})"
    return f"{x}.scatter({axis}, {_from_start(indices, x, axis)}, {source})"


def _scatter_reduce(
    x: Code, indices: Code, source: Code, axis: int, reduce: str, include_self: bool
) -> str:
    name = f"a{reduce}" if reduce in ("max", "min") else reduce
    return f"{x}.scatter_reduce({axis}, {indices}, {source}, {name!r}, {include_self=})"


def _index_add(x: Code, indices: Code, source: Code, axis: int, alpha: float) -> str:
    places = spread_indices(indices, source.shape, axis)
    added = source if alpha == 1 else f"{source} * {literal(alpha)}"
    return f"{x}.scatter_reduce({axis}, {places}, {added}, 'sum', include_self=True)"


def _index_put(x: Code, indices: Code, values: Code) -> str:
    key = listed(f"{indices}[{axis}]" for axis in range(indices.shape[0]))
    return _assignment(x, f"({key})", f"[{key}]", values)


def _block(x: Code, starts: Code, sizes: Sequence[int]) -> str:
    """Return source for one index tensor per axis of a block, clamping the block's start."""

    def along(axis: int, size: int) -> str:
        start, extent = f"{starts}[{axis}]", x.shape[axis]
        first = f"({start} < 0).where({start} + {extent}, {start}).clip(0, {extent - size})"
        return f"{first} + Tensor.arange({size}).reshape({(size, *[1] * (x.ndim - 1 - axis))})"

    return f"({listed(along(axis, size) for axis, size in enumerate(sizes))})"


def _masked_select(x: Code, mask: Code, size: Any) -> str:
    shape = np.broadcast_shapes(x.shape, mask.shape)
    whole = x if x.shape == shape else f"{x}.expand({shape})"
    return f"{whole}.masked_select({mask}, size={size})"


def _masked_scatter(x: Code, mask: Code, source: Code) -> str:
    shape = np.broadcast_shapes(x.shape, mask.shape)
    # Before the first true element the position is -1, and what is read there is not used.
    positions = f"{mask}.expand({shape}).flatten().cumsum() - 1"
    return f"{mask}.where({source}.flatten()[{positions}].reshape({shape}), {x})"


def _index_fill(x: Code, indices: Code, value: Code, axis: int) -> str:
    size, later = x.shape[axis], [1] * (x.ndim - 1 - axis % x.ndim)
    named = f"(Tensor.arange({size}) == ({_from_start(indices, x, axis)}).unsqueeze(-1))"
    filled = f"{named}.any(0)" if indices.ndim else named
    return f"{x}.masked_fill({filled}.reshape({(size, *later)}), {value.plain})"


def _index_reduce(
    x: Code, indices: Code, source: Code, reduce: str, axis: int, include_self: bool
) -> str:
    places = Code(spread_indices(indices, source.shape, axis))
    return _scatter_reduce(x, places, source, axis, reduce, include_self)


def _segment_reduce(x: Code, reduce: str, lengths: Counts, offsets: Counts, axis: int) -> str:
    segments = f"{x}.split({segment_lengths(lengths, offsets)}, {axis})"
    each = f"__part.{reduce}({axis}, keepdim=True)"
    return f"Tensor.cat(*[{each} for __part in {segments}], dim={axis})"


def _write(x: str, axis: int, places: str, source: str, accumulate: bool = False) -> str:
    """Write by a sum, since `scatter` adds ops for each index and is too slow for many of them.

    The sum has one term wherever a write has a defined result.
    """
    return f"{x}.scatter_reduce({axis}, {places}, {source}, 'sum', include_self={accumulate})"


def _put_flat(x: Code, positions: str, source: Code, accumulate: bool = False) -> str:
    flat = _write(f"{x}.flatten()", 0, positions, f"{source}.flatten()", accumulate)
    return f"{flat}.reshape({x.shape})"


def _put(x: Code, indices: Code, source: Code, accumulate: bool) -> str:
    return _put_flat(x, f"{indices}.flatten() % {max(prod(x.shape), 1)}", source, accumulate)


def _as_strided_scatter(
    x: Code, source: Code, size: Shape, stride: Shape, storage_offset: int
) -> str:
    return _put_flat(x, strided_positions("Tensor.arange", size, stride, storage_offset), source)


TEMPLATES: dict[str, Template] = {
    "getitem": subscripted,
    "take": indexed,
    "take_along_axis": _take_along_axis,
    "scatter_add": "{x}.scatter_reduce({axis}, {indices}, {source}, 'sum', include_self=True)",
    "setitem": _setitem,
    "put_along_axis": _put_along_axis,
    "scatter_reduce": _scatter_reduce,
    "index_add": Assembled(_index_add),
    "index_put": _index_put,
    "dynamic_slice": Assembled(
        lambda x, start_indices, slice_sizes: f"{x}[{_block(x, start_indices, slice_sizes)}]"
    ),
    "embedding": "call_embedding({indices}, {weight})",
    "masked_select": _masked_select,
    "masked_scatter": Assembled(_masked_scatter),
    "index_fill": Assembled(_index_fill),
    "index_copy": Assembled(
        lambda x, indices, source, axis: _write(
            x, axis, spread_indices(indices, source.shape, axis), source
        )
    ),
    "index_reduce": Assembled(_index_reduce),
    "segment_reduce": Assembled(_segment_reduce),
    "put": Assembled(_put),
    "as_strided_scatter": Assembled(_as_strided_scatter),
}
