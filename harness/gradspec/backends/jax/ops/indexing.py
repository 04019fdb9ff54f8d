"""Reading and writing by index."""

from gradspec.codegen.source import literal
from gradspec.codegen.templates import (
    Assembled,
    Code,
    Template,
    for_each,
    strided_positions,
    subscripted,
)
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape
from refgrad.ops.indexing.segments import Counts, segment_lengths

HELPERS = (
    """\
def assembled_scatter_reduce(x, places, source, reduce, include_self):
    ways = {"prod": ("multiply", 1), "max": ("max", -np.inf), "min": ("min", np.inf)}
    method, neutral = ways.get(reduce, ("add", 0))
    hits = jnp.zeros(x.shape, int).at[places].add(1)
    is_counted = (hits == 0) | include_self
    reduced = getattr(jnp.where(is_counted, x, neutral).at[places], method)(source)
    return reduced / (hits + is_counted).astype(x.dtype) if reduce == "mean" else reduced""",
    """\
def assembled_embedding_bag(indices, weight, starts, scales, mode, padding):
    indices, count = indices.ravel(), len(starts)
    bags = jnp.searchsorted(starts, np.arange(indices.size), side="right") - 1
    bags = jnp.where(indices == padding, count, bags)  # A segment out of range is dropped.
    rows = weight[indices] if scales is None else weight[indices] * scales.reshape(-1, 1)
    sizes = jax.ops.segment_sum(jnp.ones_like(bags), bags, count)[:, None]
    if mode == "max":
        return jnp.where(sizes > 0, jax.ops.segment_max(rows, bags, count), 0)
    total = jax.ops.segment_sum(rows, bags, count)
    return total / jnp.maximum(sizes, 1).astype(total.dtype) if mode == "mean" else total""",
)


def _along_axis(indices: Code, axis: int) -> str:
    """Return a subscript that uses `indices` on one axis, and each position's own on the others."""

    def own_place(other: int) -> str:
        places, later = f"np.arange({indices.shape[other]})", indices.ndim - other - 1
        return f"{places}[:{', None' * later}]" if later else places

    axes = range(indices.ndim)
    return ", ".join(indices if a == axis % indices.ndim else own_place(a) for a in axes)


def _scatter_reduce(
    x: Code,
    indices: Code,
    source: Code,
    axis: int,
    reduce: str,
    include_self: bool,
    allow_negative_indices: bool,
) -> str:
    places = f"({_along_axis(indices, axis)},)"
    return f"assembled_scatter_reduce({x}, {places}, {source}, {reduce!r}, {include_self})"


def _update_slices(
    x: Code, indices: Code, axis: int, method: str, values: str, from_end: bool
) -> str:
    places = f"{':, ' * (axis % x.ndim)}{indices}{'' if indices.ndim else '[None]'}"
    return f"{x}.at[{places}].{method}({values}, wrap_negative_indices={from_end})"


def _index_add(
    x: Code, indices: Code, source: Code, axis: int, alpha: float, allow_negative_indices: bool
) -> str:
    added = source if alpha == 1 else f"{source} * {literal(alpha)}"
    return _update_slices(x, indices, axis, "add", added, allow_negative_indices)


def _embedding_bag(
    indices: Code,
    weight: Code,
    offsets: Code | None,
    per_sample_weights: Code | None,
    mode: str,
    include_last_offset: bool,
    padding_idx: int | None,
) -> str:
    if offsets is None:
        starts = f"np.arange({indices.shape[0]}) * {indices.shape[1]}"
    else:
        starts = f"{offsets}[:-1]" if include_last_offset else offsets
    padding = -1 if padding_idx is None else padding_idx % weight.shape[0]
    tensors = f"{indices}, {weight}, {starts}, {per_sample_weights}"
    return f"assembled_embedding_bag({tensors}, {mode!r}, {padding})"


def _masked_scatter(x: Code, mask: Code, source: Code) -> str:
    if 0 in source.shape:
        # Docs: too few values "will be repeated", which takes at least one.
        raise Unsupported("jnp.place needs at least one value")
    both = f"{x}, {mask}" if x.shape == mask.shape else f"*jnp.broadcast_arrays({x}, {mask})"
    return f"jnp.place({both}, {source}, inplace=False)"


def _index_reduce(
    x: Code, indices: Code, source: Code, reduce: str, axis: int, allow_negative_indices: bool
) -> str:
    if reduce == "mean":
        raise Unsupported("JAX's indexed updates have no mean")
    method = "multiply" if reduce == "prod" else reduce
    return _update_slices(x, indices, axis, method, source, allow_negative_indices)


def _segment_reduce(
    x: Code, reduce: str, lengths: Counts, offsets: Counts, bucket_size: int | None
) -> str:
    if reduce == "mean":
        raise Unsupported("JAX has no segment_mean")
    sizes = segment_lengths(lengths, offsets)
    ids = f"np.repeat(np.arange({len(sizes)}), {sizes})"
    return f"jax.ops.segment_{reduce}({x}, {ids}, {len(sizes)}, {bucket_size=})"


def _put(x: Code, indices: Code, source: Code, accumulate: bool) -> str:
    if accumulate:
        return f"{x}.ravel().at[{indices}.ravel()].add({source}.ravel()).reshape({x.shape})"
    # Docs: the default mode would clip a negative index.
    return f"jnp.put({x}, {indices}, {source}, 'wrap', inplace=False)"


def _diagonal_scatter(x: Code, source: Code) -> str:
    if x.ndim != 2:
        # With more axes, it fills the elements whose indices are all equal.
        raise Unsupported("jnp.fill_diagonal takes no batch of matrices")
    return f"jnp.fill_diagonal({x}, {source}, inplace=False)"


def _as_strided_scatter(
    x: Code, source: Code, size: Shape, stride: Shape, storage_offset: int
) -> str:
    positions = strided_positions("np.arange", size, stride, storage_offset)
    return f"{x}.ravel().at[{positions}].set({source}.ravel()).reshape({x.shape})"


TEMPLATES: dict[str, Template] = {
    "getitem": subscripted,
    **for_each("take take_along_axis", "jnp.{op}({x}, {indices}, {axis}, mode='fill')"),
    "scatter_add": lambda x, indices, source, axis: (
        f"{x}.at[{_along_axis(indices, axis)}].add({source})"
    ),
    "setitem": lambda x, value, key: f"{x}.at{subscripted(x, key).removeprefix(x)}.set({value})",
    "put_along_axis": "jnp.put_along_axis({x}, {indices}, {values}, {axis}, inplace=False)",
    "scatter_reduce": Assembled(_scatter_reduce),
    "index_add": _index_add,
    "index_put": lambda x, indices, values, accumulate: (
        f"{x}.at[jnp.unstack({indices})].{'add' if accumulate else 'set'}({values})"
    ),
    "dynamic_slice": "lax.dynamic_slice({x}, {start_indices}, {slice_sizes})",
    "dynamic_update_slice": "lax.dynamic_update_slice({x}, {update}, {start_indices})",
    "embedding": "jnp.take({weight}, {indices}, 0, mode='fill')",
    "embedding_bag": Assembled(_embedding_bag),
    "masked_select": "jnp.extract(*jnp.broadcast_arrays({mask}, {x}), size={size})",
    "masked_scatter": _masked_scatter,
    "index_fill": lambda x, indices, value, axis: _update_slices(
        x, indices, axis, "set", value, True
    ),
    "index_copy": lambda x, indices, source, axis, allow_negative_indices: _update_slices(
        x, indices, axis, "set", source, allow_negative_indices
    ),
    "index_reduce": _index_reduce,
    "segment_reduce": _segment_reduce,
    "put": _put,
    "diagonal_scatter": _diagonal_scatter,
    "as_strided_scatter": Assembled(_as_strided_scatter),
}
