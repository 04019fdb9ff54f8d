"""`pixel_unshuffle` and `channel_shuffle`, which only move elements."""

from refgrad.ops.define import op
from refgrad.primitives.structure import permute, regroup
from refgrad.tensors import Tensor


@op(takes_complex=True)
def pixel_unshuffle(x: Tensor, *, downscale_factor: int) -> Tensor:
    factor = downscale_factor
    if x.ndim < 3 or factor < 1 or any(size % factor for size in x.shape[-2:]):
        raise ValueError(f"the pixels of shape {x.shape} do not form squares of side {factor}")
    *batch, channels, height, width = x.shape
    rows, columns = height // factor, width // factor
    blocks = regroup(x, (*batch, channels, rows, factor, columns, factor))
    order = [*range(x.ndim - 2), *(x.ndim - 2 + axis for axis in (1, 3, 0, 2))]
    return regroup(permute(blocks, order), (*batch, channels * factor**2, rows, columns))


@op(takes_complex=True)
def channel_shuffle(x: Tensor, *, groups: int) -> Tensor:
    """Split axis 1 into groups, and take one channel from each group in turn."""
    if x.ndim < 3 or groups < 1 or x.shape[1] % groups:
        raise ValueError(f"shape {x.shape} is no batch of images with {groups} groups of channels")
    batch, channels, *extent = x.shape
    grouped = regroup(x, (batch, groups, channels // groups, *extent))
    return regroup(permute(grouped, [0, 2, 1, *range(3, grouped.ndim)]), x.shape)
