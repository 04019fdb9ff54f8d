"""Reading and writing by index."""

from collections.abc import Sequence

from gradspec.codegen.source import literal
from gradspec.codegen.templates import (
    Assembled,
    Code,
    Template,
    indexed,
    setitem_on_clone,
    spread_indices,
    strided_positions,
    subscripted,
)
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape
from refgrad.ops.indexing.segments import Counts, segment_lengths


def _scatter_reduce(
    x: Code,
    indices: Code,
    source: Code,
    axis: int,
    reduce: str,
    include_self: bool,
    allow_negative_indices: bool,
) -> str:
    name = f"a{reduce}" if reduce in ("max", "min") else reduce
    return f"paddle.scatter_reduce({x}, {axis}, {indices}, {source}, {name!r}, {include_self=})"


def _vector(indices: Code) -> str:
    """The docs of the ops that index whole slices ask for a "1-D Tensor"."""
    return indices if indices.ndim else f"{indices}.unsqueeze(0)"


def _index_add(
    x: Code, indices: Code, source: Code, axis: int, alpha: float, allow_negative_indices: bool
) -> str:
    return f"paddle.index_add({x}, {_vector(indices)}, {axis}, {source}, {literal(alpha)})"


def _block(x: Code, starts: Code, sizes: Sequence[int]) -> str:
    """Return source for the row-major positions of a block, clamping its start so that it fits."""
    positions = "paddle.zeros([], 'int64')"
    for axis, size in enumerate(sizes):
        start, extent = f"{starts}[{axis}]", x.shape[axis]
        first = f"paddle.where({start} < 0, {start} + {extent}, {start}).clip(0, {extent - size})"
        positions = f"(({positions} * {extent} + {first}).unsqueeze(-1) + paddle.arange({size}))"
    return f"{positions}.flatten()"


def _dynamic_slice(x: Code, start_indices: Code, slice_sizes: Sequence[int]) -> str:
    positions = _block(x, start_indices, slice_sizes)
    return f"paddle.gather({x}.flatten(), {positions}).reshape({list(slice_sizes)})"


def _dynamic_update_slice(x: Code, update: Code, start_indices: Code) -> str:
    positions = _block(x, start_indices, update.shape)
    flat = f"paddle.scatter({x}.flatten(), {positions}, {update}.flatten())"
    return f"{flat}.reshape({list(x.shape)})"


def _embedding(
    indices: Code, weight: Code, padding_idx: int | None, scale_grad_by_freq: bool
) -> str:
    found = f"F.embedding({indices}, {weight}, {padding_idx}, {scale_grad_by_freq=})"
    if padding_idx is None:
        return found
    # Paddle documents zeros at padding_idx, but the spec returns that row as a constant.
    is_padding = f"({indices} == {padding_idx % weight.shape[0]}).astype({weight}.dtype)"
    return f"{found} + {is_padding}.unsqueeze(-1) * {weight}.detach()[{padding_idx}]"


def _index_reduce(
    x: Code, indices: Code, source: Code, reduce: str, axis: int, include_self: bool
) -> str:
    places = Code(spread_indices(indices, source.shape, axis))
    return _scatter_reduce(x, places, source, axis, reduce, include_self, False)


def _segment_reduce(x: Code, reduce: str, lengths: Counts, offsets: Counts) -> str:
    sizes = segment_lengths(lengths, offsets)
    if reduce == "prod":
        raise Unsupported("Paddle has no segment_prod")
    if not sizes[-1]:
        raise Unsupported("Paddle's result ends with the last segment that is not empty")
    ids = " + ".join(f"[{number}] * {size}" for number, size in enumerate(sizes))
    return f"paddle.geometric.segment_{reduce}({x}, paddle.to_tensor({ids}, 'int64'))"


def _put_flat(x: Code, positions: str, source: Code, accumulate: bool = False) -> str:
    flat = f"paddle.index_put({x}.flatten(), ({positions},), {source}.flatten(), {accumulate})"
    return f"{flat}.reshape({list(x.shape)})"


def _as_strided_scatter(
    x: Code, source: Code, size: Shape, stride: Shape, storage_offset: int
) -> str:
    return _put_flat(x, strided_positions("paddle.arange", size, stride, storage_offset), source)


TEMPLATES: dict[str, Template] = {
    "getitem": subscripted,
    "take": indexed,
    "take_along_axis": "paddle.take_along_axis({x}, {indices}, {axis}, broadcast=True)",
    "scatter_add": "paddle.scatter_add({x}, {axis}, {indices}, {source})",
    "setitem": setitem_on_clone,
    "put_along_axis": "paddle.put_along_axis({x}, {indices}, {values}, {axis}, 'assign')",
    "scatter_reduce": _scatter_reduce,
    "index_add": _index_add,
    "index_put": "paddle.index_put({x}, tuple({indices}.unbind()), {values}, {accumulate})",
    "dynamic_slice": Assembled(_dynamic_slice),
    "dynamic_update_slice": Assembled(_dynamic_update_slice),
    "embedding": _embedding,
    "masked_select": "paddle.masked_select({x}, {mask})",
    "masked_scatter": "paddle.masked_scatter({x}, {mask}, {source})",
    "index_fill": lambda x, indices, value, axis: (
        f"paddle.index_fill({x}, {_vector(indices)}, {axis}, {value})"
    ),
    "index_copy": lambda x, indices, source: f"paddle.scatter({x}, {_vector(indices)}, {source})",
    "index_reduce": Assembled(_index_reduce),
    "segment_reduce": _segment_reduce,
    "put": Assembled(
        lambda x, indices, source, accumulate: _put_flat(
            x, f"{indices}.flatten()", source, accumulate
        )
    ),
    "diagonal_scatter": "paddle.diagonal_scatter({x}, {source}, {offset}, {axis1}, {axis2})",
    "as_strided_scatter": Assembled(_as_strided_scatter),
}
