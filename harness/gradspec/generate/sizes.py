"""Drawing the sizes that '...' stands for, and sizes at which kernels change their ways."""

from gradspec.generate.chooser import Chooser
from gradspec.program.dtypes import Shape

MAX_RANK = 5
SIZES = (1, 2, 2, 3, 3, 4, 5, 7)
_RANKS = (0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 5)
_BLOCKS = (8, 16, 16, 16, 32, 32, 64, 128, 256)
_ROOM = (96, 32, 8)
"""The most elements that leading sizes hold, before 0, 1 and more fixed ones."""


def boundary_size(choose: Chooser) -> int:
    """Around a whole number of SIMD vectors or blocks, so that there is a tail, or just none."""
    return choose.pick(_BLOCKS) + choose.pick((-1, 0, 1, 3))


def leading_sizes(
    choose: Chooser, fixed_rank: int, is_long: bool, long_size: int | None = None
) -> Shape:
    room, most = _ROOM[min(fixed_rank, 2)], max(MAX_RANK - fixed_rank, 1)
    if is_long:
        size = long_size or boundary_size(choose)
        others = [choose.pick(SIZES[: 8 if size < 40 else 4])] * (most > 1 and choose.chance(70))
        return tuple(choose.shuffled([size, *others]))
    rank, sizes = min(choose.pick(_RANKS), most), []
    for _ in range(rank):
        # Kernels merge and drop axes, which only a high rank with some of size 1 puts to the test.
        size = choose.pick((1, 1, 2, 2, 3) if rank > 3 else SIZES)
        size = boundary_size(choose) if choose.chance(5) else size
        sizes.append(size if size <= room else min(2, room))
        room //= sizes[-1]
    if sizes and choose.chance(5):
        sizes[0] = 0
    return tuple(choose.shuffled(sizes))
