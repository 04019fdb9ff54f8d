"""Ops that rearrange elements."""

import math

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template, every_axis, for_each
from gradspec.errors import Unsupported
from gradspec.program.dtypes import Shape


def _repeat(x: Code, repeats: int | tuple[int, ...], axis: int | None) -> str:
    if isinstance(repeats, int):
        return f"paddle.repeat_interleave({x}, {repeats}, {axis})"
    slices = math.prod(x.shape) if axis is None else x.shape[axis]
    total = sum(repeats) * (slices if len(repeats) == 1 else 1)
    counts = f"paddle.to_tensor({list(repeats)}, 'int64')"
    return f"paddle.repeat_interleave({x}, {counts}, {axis}, output_size={total})"


def _pad(x: Code, pad: tuple[int, ...], mode: str, value: float) -> str:
    if min(pad, default=0) < 0:
        # The docs describe only padding that adds elements. Cropping is a PyTorch feature.
        raise Unsupported("Paddle documents no negative padding")
    options = f"{list(pad)}, {mode!r}, {literal(value)}, pad_from_left_axis=False"
    # Docs: other modes than constant need a batch axis and a channel axis.
    match x.ndim - len(pad) // 2:
        case in_front if mode == "constant" or in_front == 2:
            return f"F.pad({x}, {options})"
        case 1:
            return f"F.pad({x}.unsqueeze(0), {options}).squeeze(0)"
    raise Unsupported(f"{mode} padding needs one or two axes in front of those that it pads")


def _as_strided(x: Code, size: Shape, stride: Shape, storage_offset: int) -> str:
    # The offset counts bytes from the start of the memory, so `x` must have that to itself.
    offset = f"{storage_offset} * {x}.element_size()" if storage_offset else 0
    return f"paddle.as_strided({x}.contiguous().clone(), {list(size)}, {list(stride)}, {offset})"


TEMPLATES: dict[str, Template] = {
    **for_each("reshape broadcast_to", "paddle.{op}({x}, {shape})"),
    "permute_dims": "paddle.transpose({x}, {axes})",
    "matrix_transpose": "paddle.matrix_transpose({x})",
    "expand_dims": "paddle.unsqueeze({x}, {axis})",
    **for_each("concat stack", "paddle.{op}({arrays}, {axis})"),
    "split": "paddle.split({x}, {sizes}, {axis})",
    **for_each("unstack squeeze", "paddle.{op}({x}, {axis})"),
    "flip": lambda x, axis: f"paddle.flip({x}, {every_axis(x, axis)})",
    **for_each("tril triu", "paddle.{op}({x}, {k})"),
    "flatten": "paddle.flatten({x}, {start_axis}, {end_axis})",
    "roll": "paddle.roll({x}, {shift}, {axis})",
    "tile": "paddle.tile({x}, {repetitions})",
    "repeat": _repeat,
    "pad": _pad,
    **for_each("diagonal diag_embed", "paddle.{op}({x}, {offset}, {axis1}, {axis2})"),
    "unfold": "paddle.unfold({x}, {axis}, {size}, {step})",
    "swapaxes": "paddle.swapaxes({x}, {axis1}, {axis2})",
    "moveaxis": "paddle.moveaxis({x}, {source}, {destination})",
    "array_split": "paddle.tensor_split({x}, {indices_or_sections}, {axis})",
    "unflatten": "paddle.unflatten({x}, {axis}, {sizes})",
    "diag": "paddle.diag({x}, {offset}, {padding_value})",
    "broadcast_arrays": "paddle.broadcast_tensors({arrays})",
    "meshgrid": "paddle.meshgrid({arrays}, indexing={indexing})",
    "rot90": "paddle.rot90({x}, {k}, {axes})",
    "block_diag": "paddle.block_diag({arrays})",
    "as_strided": _as_strided,
    "sum_to_size": lambda x, size: f"paddle.reduce_as({x}, paddle.zeros({list(size)}, {x}.dtype))",
}
