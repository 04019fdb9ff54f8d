"""Draw the sizes that '...' stands for, and sizes at which kernels switch code paths."""

from gradspec.generate.chooser import Chooser
from gradspec.program.dtypes import Shape

MAX_RANK = 5
SIZES = (1, 2, 2, 3, 3, 4, 5, 7)
_RANKS = (0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 5)
_BLOCKS = (8, 16, 16, 16, 32, 32, 64, 128, 256)
_ROOM = (96, 32, 8)
"""The most elements in the leading axes, when 0, 1 or more fixed axes follow them."""


def boundary_size(choose: Chooser) -> int:
    """Draw a size near a whole number of SIMD vectors or blocks, with or without a tail."""
    return choose.pick(_BLOCKS) + choose.pick((-1, 0, 1, 3))


def leading_sizes(choose: Chooser, fixed_rank: int, is_long: bool, long_size: int | None) -> Shape:
    room, most = _ROOM[min(fixed_rank, 2)], max(MAX_RANK - fixed_rank, 1)
    if is_long:
        size = long_size or boundary_size(choose)
        other = choose.pick(SIZES[: 8 if size < 40 else 4])
        others = [other] if most > 1 and choose.chance(70) else []
        return tuple(choose.shuffled([size, *others]))
    rank, sizes = min(choose.pick(_RANKS), most), []
    for _ in range(rank):
        # Kernels merge and drop axes. Only a high rank with some sizes of 1 tests that.
        size = choose.pick((1, 1, 2, 2, 3) if rank > 3 else SIZES)
        size = boundary_size(choose) if choose.chance(5) else size
        sizes.append(size if size <= room else min(2, room))
        room //= sizes[-1]
    if sizes and choose.chance(5):
        sizes[0] = 0
    return tuple(choose.shuffled(sizes))
