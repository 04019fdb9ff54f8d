"""Reading and writing by index."""

from collections.abc import Sequence
from typing import Any

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, indexed, subscripted
from gradspec.errors import Unsupported

HELPERS = (
    """\
def call_setitem(x, key, value):
    x = mx.array(x)
    x[key] = value
    return x""",
    """\
def call_masked_scatter(x, mask, source):
    x, mask = mx.broadcast_arrays(x, mask)
    x[mask] = source.flatten()
    return x""",
    """\
def call_places_along(indices, axis):
    places = list(mx.meshgrid(*map(mx.arange, indices.shape), sparse=True, indexing="ij"))
    places[axis] = indices
    return tuple(places)""",
    """\
def call_start(start, shape, sizes):
    shape, sizes = mx.array(shape, start.dtype), mx.array(sizes, start.dtype)
    return mx.clip(mx.where(start < 0, start + shape, start), 0, shape - sizes)""",
)

_METHODS = {"sum": "add", "prod": "multiply", "max": "maximum", "min": "minimum"}


def _assigned(x: Code, key: Sequence[str], value: str) -> str:
    return f"call_setitem({x}, ({', '.join(key)},), {value})"


def _slices(x: Code, indices: Code, axis: int) -> list[str]:
    """Return a key that takes whole slices along an axis, which stays even for a single index."""
    return [*["slice(None)"] * (axis % x.ndim), indices if indices.ndim else f"{indices}[None]"]


def _updated(x: Code, key: Sequence[str], reduce: str, value: str) -> str:
    if reduce not in _METHODS:
        raise Unsupported(f"MLX's indexed updates have no {reduce}")
    subscript = ", ".join(key).replace("slice(None)", ":")
    return f"{x}.at[{subscript}].{_METHODS[reduce]}({value})"


def _scatter(
    x: Code,
    indices: Code,
    source: Code,
    axis: int,
    reduce: str = "sum",
    allow_negative_indices: bool = False,
) -> str:
    return _updated(x, [f"call_places_along({indices}, {axis})"], reduce, source)


def _index_reduce(
    x: Code,
    indices: Code,
    source: Code,
    axis: int,
    allow_negative_indices: bool,
    reduce: str = "sum",
    alpha: float = 1,
) -> str:
    scaled = source if alpha == 1 else f"{source} * {literal(alpha)}"
    return _updated(x, _slices(x, indices, axis), reduce, scaled)


def _index_put(x: Code, indices: Code, values: Code, accumulate: bool) -> str:
    key = [f"{indices}[{axis}]" for axis in range(indices.shape[0])]
    return _updated(x, key, "sum", values) if accumulate else _assigned(x, key, values)


def _put(x: Code, indices: Code, source: Code, accumulate: bool) -> str:
    key, values = f"{indices}.flatten()", f"{source}.flatten()"
    if accumulate:
        return f"{x}.flatten().at[{key}].add({values}).reshape({x}.shape)"
    return f"mx.put_along_axis({x}, {key}, {values}, None)"


def _clamped(start_indices: Code, x: Code, sizes: Sequence[int]) -> str:
    """MLX does not check the start, so this keeps the slice inside as the reference does."""
    return f"call_start({start_indices}, {x}.shape, {tuple(sizes)}), {tuple(range(x.ndim))}"


def _dynamic_slice(x: Code, start_indices: Code, slice_sizes: Sequence[int]) -> str:
    return f"mx.slice({x}, {_clamped(start_indices, x, slice_sizes)}, {tuple(slice_sizes)})"


def _dynamic_update_slice(x: Code, update: Code, start_indices: Code) -> str:
    return f"mx.slice_update({x}, {update}, {_clamped(start_indices, x, update.shape)})"


def _setitem(x: Code, value: Code, key: Any) -> str:
    return f"call_setitem({x}, {literal(key)}, {value})"


TEMPLATES: dict[str, Template] = {
    "getitem": subscripted,
    "take": "mx.take({x}, {indices}, {axis})",
    "take_along_axis": "mx.take_along_axis({x}, {indices}, {axis})",
    "embedding": lambda indices, weight: indexed(weight, indices, 0),  # As nn.Embedding does.
    "setitem": _setitem,
    "put_along_axis": "mx.put_along_axis({x}, {indices}, {values}, {axis})",
    "scatter_add": _scatter,
    "scatter_reduce": _scatter,
    "index_add": _index_reduce,
    "index_reduce": _index_reduce,
    "index_put": _index_put,
    "index_fill": lambda x, indices, value, axis: _assigned(x, _slices(x, indices, axis), value),
    "index_copy": lambda x, indices, source, axis, allow_negative_indices: _assigned(
        x, _slices(x, indices, axis), source
    ),
    "masked_scatter": "call_masked_scatter({x}, {mask}, {source})",
    "put": Assembled(_put),
    "dynamic_slice": _dynamic_slice,
    "dynamic_update_slice": _dynamic_update_slice,
}
