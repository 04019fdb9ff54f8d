"""Ops that rearrange elements."""

import math

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template, every_axis, for_each
from gradspec.errors import Unsupported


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
}
