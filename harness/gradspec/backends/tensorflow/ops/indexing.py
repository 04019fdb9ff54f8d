"""Reading and writing by index.

TensorFlow's gathers and scatters take no negative index, so templates wrap those around first.
"""

from math import prod
from typing import Any

import numpy as np

from gradspec.backends.tensorflow.ops.shape import (
    NUMPY,
    broadcast,
    flat,
    from_last,
    strided_places,
    to_last,
    transposed,
)
from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, subscripted
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape
from refgrad.ops.indexing.segments import Counts, segment_lengths

HELPERS = (
    """\
def coordinates(indices, axis):
    # Each position's own index on every axis, except that `indices` gives the one on `axis`.
    places = [tf.constant(own, indices.dtype) for own in np.indices(indices.shape)]
    places[axis] = indices
    return tf.stack(places, -1)""",
)

_SCATTERS = {"sum": "add", "max": "max", "min": "min"}


def _wrapped(indices: Code, size: int, may_be_negative: bool = True) -> str:
    return f"{indices} % {size}" if size and may_be_negative else indices


def _scatter(reduce: str) -> str:
    if reduce not in _SCATTERS:
        raise Unsupported(f"TensorFlow has no scatter with the reduction {reduce!r}")
    return f"tf.tensor_scatter_nd_{_SCATTERS[reduce]}"


def _scatter_reduce(
    x: Code,
    indices: Code,
    source: Code,
    axis: int,
    reduce: str = "sum",
    allow_negative_indices: bool = False,
) -> str:
    places = _wrapped(indices, x.shape[axis], allow_negative_indices)
    return f"{_scatter(reduce)}({x}, coordinates({places}, {axis}), {source})"


def _put_along_axis(x: Code, indices: Code, values: Code, axis: int) -> str:
    places = f"coordinates({_wrapped(indices, x.shape[axis])}, {axis})"
    return f"tf.tensor_scatter_nd_update({x}, {places}, {broadcast(values, indices.shape)})"


def _first(x: Code, axis: int) -> list[int]:
    return sorted(range(x.ndim), key=lambda other: other != axis % x.ndim)


def _on_slices(function: str, x: Code, indices: Code, source: str, axis: int, wrap: bool) -> str:
    """Scatter whole slices, which TensorFlow does along the first axis."""
    order = _first(x, axis)
    places = f"tf.reshape({_wrapped(indices, x.shape[axis], wrap)}, {(prod(indices.shape), 1)})"
    call = f"{function}({transposed(x, order)}, {places}, {transposed(source, order)})"
    return transposed(call, map(order.index, range(x.ndim)))


def _index_add(
    x: Code, indices: Code, source: Code, axis: int, alpha: float, allow_negative_indices: bool
) -> str:
    added = source if alpha == 1 else f"{source} * {literal(alpha)}"
    return _on_slices(_scatter("sum"), x, indices, added, axis, allow_negative_indices)


def _index_fill(x: Code, indices: Code, value: Code, axis: int) -> str:
    size = x.shape[axis]
    named = f"tf.reshape({_wrapped(indices, size)}, {(prod(indices.shape), 1)})"
    mask = f"tf.reduce_any({named} == np.arange({size}), 0)[:{', None' * ((-1 - axis) % x.ndim)}]"
    return f"tf.where({mask}, {value}, {x})"


def _index_put(x: Code, indices: Code, values: Code, accumulate: bool) -> str:
    depth, count = indices.shape[0], prod(indices.shape[1:])
    places = f"tf.reshape({to_last(indices, 0)}, {(count, depth)}) % {x.shape[:depth]}"
    whole = broadcast(values, indices.shape[1:] + x.shape[depth:])
    updates = whole if indices.ndim == 2 else f"tf.reshape({whole}, {(count, *x.shape[depth:])})"
    return f"tf.tensor_scatter_nd_{'add' if accumulate else 'update'}({x}, {places}, {updates})"


def _on_elements(method: str, x: Code, places: str, source: Code) -> str:
    column = f"tf.reshape({places}, {(prod(source.shape), 1)})"
    call = f"tf.tensor_scatter_nd_{method}({flat(x)}, {column}, {flat(source)})"
    return call if x.ndim == 1 else f"tf.reshape({call}, {x.shape})"


def _put(x: Code, indices: Code, source: Code, accumulate: bool) -> str:
    method = "add" if accumulate else "update"
    return _on_elements(method, x, _wrapped(indices, prod(x.shape)), source)


def _setitem(x: Code, value: Code, key: Any) -> str:
    """Call the op behind an assignment to a slice, which has one bit of each mask for each item."""
    items = (key if isinstance(key, tuple) else (key,)) or (...,)
    spans = [item if isinstance(item, slice) else slice(0, 0) for item in items]
    spans = [
        slice(i, i + 1) if isinstance(i, int) else s for i, s in zip(items, spans, strict=True)
    ]
    masks = {
        "begin": [span.start is None for span in spans],
        "end": [span.stop is None for span in spans],
        "ellipsis": [item is ... for item in items],
        "new_axis": [item is None for item in items],
        "shrink_axis": [isinstance(item, int) for item in items],
    }
    bits = {name: sum(bit << i for i, bit in enumerate(mask)) for name, mask in masks.items()}
    arguments = (
        f"input={x}",
        f"begin={[span.start or 0 for span in spans]}",
        f"end={[span.stop or 0 for span in spans]}",
        f"strides={[span.step or 1 for span in spans]}",
        f"value={value}",
        *(f"{name}_mask={mask}" for name, mask in bits.items() if mask),
    )
    return f"tf.raw_ops.TensorStridedSliceUpdate({', '.join(arguments)})"


def _embedding_bag(
    indices: Code, weight: Code, offsets: Code | None, mode: str, include_last_offset: bool
) -> str:
    if mode == "max":
        raise Unsupported("tf.sparse has no segment_max")
    if offsets is None:
        count = indices.shape[0]
        bags = f"np.repeat(np.arange({count}), {indices.shape[1]})"
    else:
        count = offsets.shape[0] - include_last_offset
        places = f"tf.range({indices.shape[0]}, dtype={offsets}.dtype)"
        bags = f"tf.searchsorted({offsets}, {places}, 'right') - 1"
    return f"tf.sparse.segment_{mode}({weight}, {flat(indices)}, {bags}, num_segments={count})"


def _masked_select(x: Code, mask: Code, size: int | None) -> str:
    shape = np.broadcast_shapes(x.shape, mask.shape, (1,))
    selected = f"tf.boolean_mask({broadcast(x, shape)}, {broadcast(mask, shape)})"
    # While tf.function traces, later ops need to know the length.
    return f"tf.ensure_shape({selected}, [{size}])"


def _masked_scatter(x: Code, mask: Code, source: Code) -> str:
    shape = np.broadcast_shapes(x.shape, mask.shape)
    if not prod(source.shape):
        raise Unsupported("gradspec assembles masked_scatter for at least one value")
    counts = f"tf.cumsum(tf.cast(tf.reshape({broadcast(mask, shape)}, [-1]), tf.int32))"
    values = f"tf.gather({flat(source)}, tf.maximum({counts} - 1, 0))"
    return f"tf.where({mask}, tf.reshape({values}, {shape}), {x})"


def _segment_reduce(x: Code, reduce: str, lengths: Counts, offsets: Counts, axis: int) -> str:
    sizes, order = segment_lengths(lengths, offsets), _first(x, axis)
    if 0 in sizes and reduce not in ("sum", "prod"):
        # Docs: it gives 0 as the mean, and the end of the dtype's range as an extreme.
        raise Unsupported(f"TensorFlow defines another {reduce} for an empty segment")
    ids = f"np.repeat(np.arange({len(sizes)}), {sizes})"
    call = f"tf.math.unsorted_segment_{reduce}({transposed(x, order)}, {ids}, {len(sizes)})"
    return transposed(call, map(order.index, range(x.ndim)))


def _diagonal_scatter(x: Code, source: Code, offset: int, axis1: int, axis2: int) -> str:
    if offset and not -x.shape[axis1] < offset < x.shape[axis2]:
        raise Unsupported("tf.linalg.set_diag takes a diagonal that lies in the matrix")
    call = f"tf.linalg.set_diag({to_last(x, axis1, axis2)}, {source}, k={offset})"
    return from_last(call, x.ndim, axis1, axis2)


def _dynamic_slice(x: Code, start_indices: Code, slice_sizes: Shape) -> str:
    shape = f"np.array({x.shape}, int)"
    starts = f"tf.where({start_indices} < 0, {start_indices} + {shape}, {start_indices})"
    last = tuple(whole - part for whole, part in zip(x.shape, slice_sizes, strict=True))
    return f"tf.slice({x}, tf.clip_by_value({starts}, 0, {last}), {slice_sizes})"


TEMPLATES: dict[str, Template] = {
    "getitem": subscripted,
    "setitem": _setitem,
    "take": lambda x, indices, axis: (
        f"tf.gather({x}, {_wrapped(indices, x.shape[axis])}, axis={axis})"
    ),
    "take_along_axis": NUMPY + ".take_along_axis({x}, {indices}, {axis})",
    "scatter_add": _scatter_reduce,
    "scatter_reduce": _scatter_reduce,
    "put_along_axis": _put_along_axis,
    "index_add": _index_add,
    "index_copy": lambda x, indices, source, axis, allow_negative_indices: _on_slices(
        "tf.tensor_scatter_nd_update", x, indices, source, axis, allow_negative_indices
    ),
    "index_reduce": lambda x, indices, source, reduce, axis, allow_negative_indices: _on_slices(
        _scatter(reduce), x, indices, source, axis, allow_negative_indices
    ),
    "index_put": _index_put,
    "put": _put,
    "embedding": "tf.nn.embedding_lookup({weight}, {indices})",
    "embedding_bag": _embedding_bag,
    "masked_select": _masked_select,
    "segment_reduce": _segment_reduce,
    "diagonal_scatter": _diagonal_scatter,
    "index_fill": Assembled(_index_fill),
    "masked_scatter": Assembled(_masked_scatter),
    "dynamic_slice": Assembled(_dynamic_slice),
    "as_strided_scatter": Assembled(
        lambda x, source, size, stride, storage_offset: _on_elements(
            "update", x, strided_places(size, stride, storage_offset), source
        )
    ),
}
