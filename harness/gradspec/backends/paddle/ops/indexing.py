"""Reading and writing by index."""

from collections.abc import Sequence

from gradspec.codegen.source import literal
from gradspec.codegen.templates import (
    Assembled,
    Code,
    Template,
    indexed,
    setitem_on_clone,
    subscripted,
)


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


def _index_add(
    x: Code, indices: Code, source: Code, axis: int, alpha: float, allow_negative_indices: bool
) -> str:
    # Docs: the index is a "1-D Tensor".
    index = indices if indices.ndim else f"{indices}.unsqueeze(0)"
    return f"paddle.index_add({x}, {index}, {axis}, {source}, {literal(alpha)})"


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
}
