"""`affine_grid`, which makes the positions that `grid_sample` reads."""

from collections.abc import Sequence

import numpy as np

from refgrad.core import Array
from refgrad.ops.define import op
from refgrad.ops.facts import nonzero_product
from refgrad.ops.windows.tables import per_axis
from refgrad.primitives.roundoff import roundoff
from refgrad.primitives.structure import add_up, expand
from refgrad.tensors import Tensor


def _centres(size: int, align_corners: bool) -> Array:
    """Return the centres of the pixels, in units in which the image reaches from -1 to 1.

    A single pixel has no two corners to align, and lies at 0.
    """
    return (2.0 * np.arange(size) - (size - 1)) / max(size - align_corners, 1)


@op(table_size=lambda size: 4 * nonzero_product(size[2:]))
def affine_grid(theta: Tensor, *, size: Sequence[int], align_corners: bool = False) -> Tensor:
    """Apply each matrix of `theta` to the centre of each pixel. `size` is that of the images."""
    if len(size) not in (4, 5):
        raise ValueError(f"size must be the shape of a batch of images or volumes, not {size}")
    batch, _, *extent = per_axis("size", size, len(size), 1)
    rank = len(extent)
    if theta.shape != (batch, rank, rank + 1):
        raise ValueError(f"theta must have shape {batch, rank, rank + 1}, not {theta.shape}")
    centres = np.meshgrid(*(_centres(n, bool(align_corners)) for n in extent), indexing="ij")
    # A point names the last axis of the image first, and ends in a 1 for the translation.
    points = np.stack([*centres[::-1], np.ones(extent)], -1)[..., None, :]
    matrices = expand(theta, range(1, rank + 1), extent)
    # Centres are counted off from -1, so even one at 0 has the rounding error of a number near 1.
    is_rounded = np.array([*(n > 1 for n in extent[::-1]), False], float)
    return add_up(matrices * points + roundoff(matrices) * is_rounded, [-1])
