"""Ops that rearrange elements."""

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Assembled, Code, Template, for_each, strided_positions
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape
from refgrad.ops.shape.axes import unflattened_shape
from refgrad.ops.shape.broadcasts import broadcast_axes

_BORDERS = {"reflect": "reflect", "replicate": "edge", "circular": "wrap"}


def _flatten(x: Code, start_axis: int, end_axis: int) -> str:
    if not x.ndim:
        return f"jnp.ravel({x})"
    return f"lax.collapse({x}, {start_axis % x.ndim}, {end_axis % x.ndim + 1})"


def _repeat(x: Code, repeats: int | tuple[int, ...], axis: int | None) -> str:
    counts = repeats if isinstance(repeats, int) else f"np.array({list(repeats)}, int)"
    return f"jnp.repeat({x}, {counts}, {axis})"


def _pad(x: Code, padding_value: Code | None, pad: tuple[int, ...], mode: str, value: float) -> str:
    widths = [(0, 0)] * (x.ndim - len(pad) // 2) + [*zip(pad[::2], pad[1::2], strict=True)][::-1]
    if mode != "constant":
        return f"jnp.pad({x}, {widths}, {_BORDERS[mode]!r})"
    fill = padding_value or f"jnp.array({literal(value)}, {x}.dtype)"
    if min(pad, default=0) < 0:
        return f"lax.pad({x}, {fill}, {[(*pair, 0) for pair in widths]})"
    return f"jnp.pad({x}, {widths}, 'constant', constant_values={fill})"


def _diag_embed(x: Code, offset: int, axis1: int, axis2: int) -> str:
    each = f"jnp.vectorize(lambda row: jnp.diag(row, {offset}), signature='(n)->(m,m)')"
    return f"jnp.moveaxis({each}({x}), (-2, -1), {axis1, axis2})"


def _unfold(x: Code, axis: int, size: int, step: int) -> str:
    positions = f"np.arange(0, {x.shape[axis] - size + 1}, {step})[:, None] + np.arange({size})"
    return f"jnp.moveaxis(jnp.take({x}, {positions}, {axis}), {axis % x.ndim + 1}, -1)"


def _array_split(x: Code, indices_or_sections: int | tuple[int, ...], axis: int) -> str:
    ends = () if isinstance(indices_or_sections, int) else (0, *indices_or_sections, x.shape[axis])
    if list(ends) != sorted(ends):
        # Docs: the indices "specify the boundary between" chunks. They are not read as slices.
        raise Unsupported("jnp.array_split takes boundaries that ascend within the axis")
    return f"jnp.array_split({x}, {indices_or_sections}, {axis})"


def _as_strided(x: Code, size: Shape, stride: Shape, storage_offset: int) -> str:
    positions = strided_positions("np.arange", size, stride, storage_offset)
    return f"{x}.ravel()[{positions}].reshape({size})"


TEMPLATES: dict[str, Template] = {
    **for_each("reshape broadcast_to", "jnp.{op}({x}, {shape})"),
    # Docs: the axes count from the start.
    "permute_dims": lambda x, axes: f"jnp.permute_dims({x}, {tuple(a % x.ndim for a in axes)})",
    "matrix_transpose": "{x}.mT",
    **for_each("expand_dims flip squeeze", "jnp.{op}({x}, {axis})"),
    "concat": "jnp.concat({arrays}, axis={axis})",
    "stack": "jnp.stack({arrays}, {axis})",
    "split": lambda x, sizes, axis: f"lax.split({x}, {tuple(sizes)}, {axis % x.ndim})",
    "unstack": "jnp.unstack({x}, axis={axis})",
    **for_each("tril triu", "jnp.{op}({x}, {k})"),
    "flatten": _flatten,
    "roll": "jnp.roll({x}, {shift}, {axis})",
    "tile": "jnp.tile({x}, {repetitions})",
    "repeat": _repeat,
    "pad": _pad,
    "diagonal": "jnp.diagonal({x}, {offset}, {axis1}, {axis2})",
    "diag_embed": Assembled(_diag_embed),
    "unfold": Assembled(_unfold),
    "swapaxes": "jnp.swapaxes({x}, {axis1}, {axis2})",
    "moveaxis": "jnp.moveaxis({x}, {source}, {destination})",
    "array_split": _array_split,
    "unflatten": Assembled(
        lambda x, axis, sizes: f"{x}.reshape({unflattened_shape(x.shape, axis, sizes)})"
    ),
    "diag": "jnp.diag({x}, {offset})",
    "broadcast_arrays": "jnp.broadcast_arrays(*{arrays})",
    "meshgrid": "jnp.meshgrid(*{arrays}, indexing={indexing}, sparse={sparse})",
    "rot90": "jnp.rot90({x}, {k}, {axes})",
    "block_diag": "jax.scipy.linalg.block_diag(*{arrays})",
    "as_strided": Assembled(_as_strided),
    "sum_to_size": Assembled(
        lambda x, size: f"jnp.sum({x}, {broadcast_axes(x.shape, size)}).reshape({size})"
    ),
}
