"""Ops that rearrange elements."""

from gradspec.codegen.templates import (
    Assembled,
    Code,
    Template,
    every_axis,
    for_each,
    strided_positions,
    subscripted,
)
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape
from refgrad.ops.define import Axes
from refgrad.ops.shape.axes import moved_order, split_slices
from refgrad.ops.shape.broadcasts import broadcast_axes

HELPERS = (
    """\
def assembled_broadcast_arrays(arrays):
    shape = np.broadcast_shapes(*(x.shape for x in arrays))
    return [x.expand(shape) for x in arrays]""",
    """\
def assembled_block_diag(arrays):
    blocks = [x.reshape((1, 1, *x.shape)[-2:]) for x in arrays]
    widths = [x.shape[1] for x in blocks]
    rows = [x.pad((sum(widths[:n]), sum(widths[n + 1 :]))) for n, x in enumerate(blocks)]
    return Tensor.cat(*rows)""",
)


def _squeeze(x: Code, axis: Axes) -> str:
    if axis is None or isinstance(axis, int):
        return f"{x}.squeeze({axis})"
    return x + "".join(f".squeeze({a})" for a in sorted((a % x.ndim for a in axis), reverse=True))


def _tile(x: Code, repetitions: tuple[int, ...]) -> str:
    return f"{x}.repeat({(*[1] * (x.ndim - len(repetitions)), *repetitions)})"


def _repeat(x: Code, repeats: int | tuple[int, ...], axis: int | None) -> str:
    counts = (repeats,) if isinstance(repeats, int) else repeats
    if len(counts) != 1:
        # `repeats` is annotated as an int.
        raise Unsupported("Tensor.repeat_interleave takes one count")
    return f"{x}.repeat_interleave({counts[0]}, {axis})"


def _unstack(x: Code, axis: int) -> str:
    if not x.shape[axis]:
        # tinygrad has no such op, and our assembly from `split` cannot give an empty list.
        raise Unsupported("an empty axis has no slices")
    return f"[__part.squeeze({axis}) for __part in {x}.split(1, {axis})]"


def _diag_embed(x: Code, offset: int, axis1: int, axis2: int) -> str:
    size, rank = x.shape[-1], x.ndim + 1
    before, after = max(offset, 0), max(-offset, 0)
    square = f"Tensor.eye({size}, dtype='bool').where({x}.unsqueeze(-1), 0.0)"
    places = {axis1 % rank: rank - 2, axis2 % rank: rank - 1}
    others = iter(range(rank - 2))
    order = tuple(places[axis] if axis in places else next(others) for axis in range(rank))
    return f"{square}.pad({(before, after, after, before)}).permute({order})"


def _array_split(x: Code, indices_or_sections: int | tuple[int, ...], axis: int) -> str:
    # `chunk` makes other sections: all but the last are equally long.
    whole = [slice(None)] * (axis % x.ndim)
    parts = split_slices(x.shape[axis], indices_or_sections)
    return f"[{', '.join(subscripted(x, (*whole, part)) for part in parts)}]"


def _diag(x: Code) -> str:
    if x.ndim != 1:
        # tinygrad's error says that it expects "input to be 1-D".
        raise Unsupported("Tensor.diag takes only a vector")
    return f"{x}.diag()"


def _as_strided(x: Code, size: Shape, stride: Shape, storage_offset: int) -> str:
    positions = strided_positions("Tensor.arange", size, stride, storage_offset)
    return f"{x}.flatten()[{positions}].reshape({size})"


TEMPLATES: dict[str, Template] = {
    "reshape": "{x}.reshape({shape})",
    "permute_dims": "{x}.permute({axes})",
    "matrix_transpose": "{x}.transpose(-2, -1)",
    "expand_dims": "{x}.unsqueeze({axis})",
    "broadcast_to": "{x}.expand({shape})",
    "concat": "Tensor.cat(*{arrays}, dim={axis})",
    "stack": "Tensor.stack(*{arrays}, dim={axis})",
    "split": "{x}.split({sizes}, {axis})",
    "unstack": Assembled(_unstack),
    "flip": lambda x, axis: f"{x}.flip({every_axis(x, axis)})",
    **for_each("tril triu", "{x}.{op}({k})"),
    "flatten": "{x}.flatten({start_axis}, {end_axis})",
    "squeeze": _squeeze,
    "roll": "{x}.roll({shift}, {axis})",
    "tile": _tile,
    "repeat": _repeat,
    "pad": "{x}.pad({pad}, {mode}, {value})",
    "diagonal": "{x}.diagonal({offset}, {axis1}, {axis2})",
    "diag_embed": Assembled(_diag_embed),
    "unfold": "{x}.unfold({axis}, {size}, {step})",
    "swapaxes": "{x}.transpose({axis1}, {axis2})",
    "moveaxis": Assembled(
        lambda x, source, destination: f"{x}.permute({moved_order(x.ndim, source, destination)})"
    ),
    "array_split": Assembled(_array_split),
    "unflatten": "{x}.unflatten({axis}, {sizes})",
    "diag": _diag,
    "broadcast_arrays": Assembled("assembled_broadcast_arrays({arrays})"),
    "meshgrid": "Tensor.meshgrid(*{arrays}, indexing={indexing})",
    "rot90": Assembled(lambda x, k, axes: x + f".flip({axes[1]}).transpose{axes}" * (k % 4)),
    "block_diag": Assembled("assembled_block_diag({arrays})"),
    "as_strided": Assembled(_as_strided),
    "sum_to_size": Assembled(
        lambda x, size: f"{x}.sum({broadcast_axes(x.shape, size)}).reshape({size})"
    ),
}
