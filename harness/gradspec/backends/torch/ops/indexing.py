"""Reading and writing by index."""

from collections.abc import Sequence
from typing import Any

from gradspec.backends.torch.ops.shape import ROW_MAJOR, integers
from gradspec.codegen.source import listed, literal
from gradspec.codegen.templates import (
    Assembled,
    Code,
    Template,
    indexed,
    setitem_on_clone,
    subscripted,
)
from gradspec.errors import Unsupported


def _getitem(x: Code, key: Any) -> str:
    items = key if isinstance(key, tuple) else [key]
    if any(isinstance(item, slice) and (item.step or 1) < 0 for item in items):
        # PyTorch's error says "step must be greater than zero".
        raise Unsupported("PyTorch has no negative steps in slices")
    return subscripted(x, key)


def _setitem(x: Code, value: Code, key: Any) -> str:
    _getitem(x, key)  # Raises for the keys that PyTorch rejects.
    return setitem_on_clone(x, value, key)


def _take(x: Code, indices: Code, axis: int) -> str:
    if indices.ndim > 1:
        return indexed(x, indices, axis)
    # torch.index_select takes a vector of indices, and does not count from the end.
    vector = indices if indices.ndim else f"{indices}[None]"
    selected = f"torch.index_select({x}, {axis}, {vector} % {max(x.shape[axis], 1)})"
    return selected if indices.ndim else f"{selected}.squeeze({axis})"


def _put_along_axis(x: Code, indices: Code, values: Code, axis: int) -> str:
    # torch.scatter neither counts from the end nor broadcasts.
    source = values if values.shape == indices.shape else f"{values}.expand({indices.shape})"
    return f"torch.scatter({x}, {axis}, {indices} % {max(x.shape[axis], 1)}, {source})"


def _scatter_reduce(
    x: Code, indices: Code, source: Code, axis: int, reduce: str, include_self: bool
) -> str:
    name = f"a{reduce}" if reduce in ("max", "min") else reduce
    return f"torch.scatter_reduce({x}, {axis}, {indices}, {source}, {name!r}, {include_self=})"


def _block(x: Code, starts: Code, sizes: Sequence[int]) -> str:
    """Return source for one index tensor per axis. `torch.narrow` neither clamps nor compiles."""

    def along(axis: int, size: int) -> str:
        start, extent = f"{starts}[{axis}]", x.shape[axis]
        first = f"({start} + {extent} * ({start} < 0)).clamp(0, {extent - size})"
        steps = f"{starts}.new_ones({(size, *(1,) * (x.ndim - 1 - axis))}).cumsum(0) - 1"
        return f"{first} + {steps}"

    return f"({listed(along(axis, size) for axis, size in enumerate(sizes))})"


def _dynamic_update_slice(x: Code, update: Code, start_indices: Code) -> str:
    if not x.ndim:
        return _setitem(x, update, ())
    return f"torch.index_put({x}, {_block(x, start_indices, update.shape)}, {update})"


def _index_reduce(
    x: Code, indices: Code, source: Code, reduce: str, axis: int, include_self: bool
) -> str:
    name = f"a{reduce}" if reduce in ("max", "min") else reduce
    return f"torch.index_reduce({x}, {axis}, {indices}, {source}, {name!r}, {include_self=})"


def _segment_reduce(
    x: Code,
    reduce: str,
    lengths: tuple[int, ...] | None,
    offsets: tuple[int, ...] | None,
    axis: int,
    initial: float | None,
) -> str:
    keyword, counts = ("lengths", lengths) if lengths else ("offsets", offsets or ())
    segments = integers(x, counts)
    if leading := x.shape[: axis % x.ndim]:
        # Each position on the axes in front of `axis` has segments of its own.
        segments += f".repeat({(*leading, 1)})"
    options = f"{keyword}={segments}, {axis=}, initial={literal(initial)}"
    return f"torch.segment_reduce({x}, {reduce!r}, {options})"


TEMPLATES: dict[str, Template] = {
    "getitem": _getitem,
    "take": _take,
    "take_along_axis": "torch.take_along_dim({x}, {indices}, {axis})",
    "scatter_add": "torch.scatter_add({x}, {axis}, {indices}, {source})",
    "setitem": _setitem,
    "put_along_axis": _put_along_axis,
    "scatter_reduce": _scatter_reduce,
    "index_add": "torch.index_add({x}, {axis}, {indices}, {source}, alpha={alpha})",
    "index_put": "torch.index_put({x}, {indices}.unbind(), {values}, {accumulate})",
    "dynamic_slice": Assembled(
        lambda x, start_indices, slice_sizes: f"{x}[{_block(x, start_indices, slice_sizes)}]"
    ),
    "dynamic_update_slice": Assembled(_dynamic_update_slice),
    "embedding": (
        "F.embedding({indices}, {weight}, {padding_idx}, scale_grad_by_freq={scale_grad_by_freq})"
    ),
    "embedding_bag": (
        "F.embedding_bag({indices}, {weight}, {offsets}, mode={mode}, padding_idx={padding_idx}, "
        "per_sample_weights={per_sample_weights}, include_last_offset={include_last_offset}, "
        "scale_grad_by_freq={scale_grad_by_freq})"
    ),
    "masked_select": "torch.masked_select({x}, {mask})",
    "masked_scatter": "torch.masked_scatter({x}, {mask}, {source})",
    "index_fill": "torch.index_fill({x}, {axis}, {indices}, {value})",
    "index_copy": "torch.index_copy({x}, {axis}, {indices}, {source})",
    "index_reduce": _index_reduce,
    "segment_reduce": _segment_reduce,
    "put": "torch.put({x}, {indices}, {source}, {accumulate})",
    "diagonal_scatter": "torch.diagonal_scatter({x}, {source}, {offset}, {axis1}, {axis2})",
    "as_strided_scatter": (
        f"torch.as_strided_scatter({ROW_MAJOR}, "
        "{source}, {size}, {stride}, {storage_offset})"
    ),
}
