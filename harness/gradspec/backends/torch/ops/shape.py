"""Ops that rearrange elements."""

import math

from gradspec.codegen.source import literal
from gradspec.codegen.templates import Code, Template, every_axis, for_each
from gradspec.errors import Unsupported


def integers(x: Code, values: tuple[int, ...]) -> str:
    """Return source for a constant vector that can be passed together with `x`."""
    # Unlike `new_tensor`, `new_full` gives a distributed tensor if `x` is one.
    stacked = f"torch.stack([{x}.new_full((), __n, dtype=torch.int64) for __n in {values}])"
    return stacked if values else f"{x}.new_zeros(0, dtype=torch.int64)"


def _repeat(x: Code, repeats: int | tuple[int, ...], axis: int | None) -> str:
    if isinstance(repeats, int):
        return f"torch.repeat_interleave({x}, {repeats}, {axis})"
    slices = math.prod(x.shape) if axis is None else x.shape[axis]
    # Passing the size of the result means that a compiler need not read the counts.
    total = sum(repeats) * (slices if len(repeats) == 1 else 1)
    return f"torch.repeat_interleave({x}, {integers(x, repeats)}, {axis}, output_size={total})"


def _pad(x: Code, pad: tuple[int, ...], mode: str, value: float) -> str:
    if mode != "constant" and not (2 <= len(pad) <= 6 and x.ndim - len(pad) // 2 in (1, 2)):
        # The docs list the ranks for which these modes "are implemented".
        raise Unsupported(f"{mode} padding needs one or two axes in front of those that it pads")
    return f"F.pad({x}, {pad}, {mode!r}, {literal(value if mode == 'constant' else None)})"


ROW_MAJOR = "{x}.clone(memory_format=torch.contiguous_format)"
"""A copy whose memory holds just the elements of `x`, in order, also for each sample of a vmap.

`contiguous` would not do, because it keeps a view that starts in the middle of its base.
"""


TEMPLATES: dict[str, Template] = {
    **for_each("reshape broadcast_to", "torch.{op}({x}, {shape})"),
    "permute_dims": "torch.permute({x}, {axes})",
    "matrix_transpose": "{x}.mT",
    "expand_dims": "torch.unsqueeze({x}, {axis})",
    "concat": "torch.cat({arrays}, {axis})",
    "stack": "torch.stack({arrays}, {axis})",
    "split": "torch.split({x}, {sizes}, {axis})",
    "unstack": "torch.unbind({x}, {axis})",
    "flip": lambda x, axis: (
        f"torch.flip({x}, {every_axis(x, (axis,) if isinstance(axis, int) else axis)})"
    ),
    **for_each("tril triu", "torch.{op}({x}, {k})"),
    "flatten": "torch.flatten({x}, {start_axis}, {end_axis})",
    "squeeze": lambda x, axis: f"torch.squeeze({x}{'' if axis is None else f', {axis}'})",
    "roll": lambda x, shift, axis: f"torch.roll({x}, {shift}, {() if axis is None else axis})",
    "tile": "torch.tile({x}, {repetitions})",
    "repeat": _repeat,
    "pad": _pad,
    **for_each("diagonal diag_embed", "torch.{op}({x}, {offset}, {axis1}, {axis2})"),
    "unfold": "{x}.unfold({axis}, {size}, {step})",
    "swapaxes": "torch.swapaxes({x}, {axis1}, {axis2})",
    "moveaxis": "torch.moveaxis({x}, {source}, {destination})",
    "array_split": "torch.tensor_split({x}, {indices_or_sections}, {axis})",
    "unflatten": "torch.unflatten({x}, {axis}, {sizes})",
    "diag": "torch.diag({x}, {offset})",
    "broadcast_arrays": "torch.broadcast_tensors(*{arrays})",
    "meshgrid": "torch.meshgrid({arrays}, indexing={indexing})",
    "rot90": "torch.rot90({x}, {k}, {axes})",
    "block_diag": "torch.block_diag(*{arrays})",
    "as_strided": f"torch.as_strided({ROW_MAJOR}, {{size}}, {{stride}}, {{storage_offset}})",
    "sum_to_size": "{x}.sum_to_size({size})",
}
