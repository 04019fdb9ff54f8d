"""Draw views backward: from the shape that a view must have, to a base and the ops between."""

from collections.abc import Callable, Mapping
from math import prod
from typing import Any, NamedTuple

from gradspec.generate.chooser import Chooser
from gradspec.program.dtypes import Shape

_HIGHEST_RANK = 5
_ALL = slice(None)


class Link(NamedTuple):
    """A view op, and the shape of its argument."""

    source: Shape
    op: str
    options: Mapping[str, Any]
    part: int = 0
    parts: int = 0
    """How many results the op has, if it returns a tuple. The view is the one at `part`."""


def _resized(shape: Shape, axis: int, size: int) -> Shape:
    return (*shape[:axis], size, *shape[axis + 1 :])


def _inserted(shape: Shape, axis: int, size: int) -> Shape:
    return (*shape[:axis], size, *shape[axis:])


def _sliced(shape: Shape, choose: Chooser) -> Link:
    axis, start, step = (
        choose.integer(0, len(shape) - 1),
        choose.integer(0, 1),
        choose.integer(1, 2),
    )
    stop = start + (shape[axis] - 1) * step + 1
    key = (*[_ALL] * axis, slice(start, stop, step if step > 1 else None))
    return Link(_resized(shape, axis, stop + 1 - start), "getitem", {"key": key})


def _selected(shape: Shape, choose: Chooser) -> Link:
    axis = choose.integer(0, len(shape))
    key = (*[_ALL] * axis, choose.pick((0, 1, -1)))
    return Link(_inserted(shape, axis, 2), "getitem", {"key": key})


def _permuted(shape: Shape, choose: Chooser) -> Link:
    axes = tuple(choose.shuffled(list(range(len(shape)))))
    axes = axes[::-1] if axes == tuple(sorted(axes)) else axes
    source = tuple(shape[axes.index(axis)] for axis in range(len(shape)))
    return Link(source, "permute_dims", {"axes": axes})


def _transposed(shape: Shape, choose: Chooser) -> Link:
    return Link((*shape[:-2], shape[-1], shape[-2]), "matrix_transpose", {})


def _diagonal(shape: Shape, choose: Chooser) -> Link:
    offset = choose.integer(0, 1)
    options = {"offset": offset, "axis1": -2, "axis2": -1}
    return Link((*shape, shape[-1] + offset), "diagonal", options)


def _squeezed(shape: Shape, choose: Chooser) -> Link:
    axis = choose.integer(0, len(shape))
    return Link(_inserted(shape, axis, 1), "squeeze", {"axis": axis})


def _expanded(shape: Shape, choose: Chooser) -> Link:
    axis = shape.index(1)
    return Link((*shape[:axis], *shape[axis + 1 :]), "expand_dims", {"axis": axis})


def _unstacked(shape: Shape, choose: Chooser) -> Link:
    axis = choose.integer(0, len(shape))
    return Link(_inserted(shape, axis, 2), "unstack", {"axis": axis}, choose.integer(0, 1), 2)


def _split(shape: Shape, choose: Chooser) -> Link:
    axis = choose.integer(0, len(shape) - 1)
    options = {"sizes": (1, shape[axis]), "axis": axis}
    return Link(_resized(shape, axis, shape[axis] + 1), "split", options, 1, 2)


def draw_chain(
    shape: Shape, choose: Chooser, keeps_matrices: bool = False, is_usual: bool = True
) -> list[Link]:
    """Return one to three view ops, the one on the base first, that end in this shape.

    With `keeps_matrices`, the base has the same matrices as the view, or their transposes. Unless
    `is_usual`, an op may have several results, whose updates frameworks tend to refuse.
    """
    if keeps_matrices:
        stacked = Link((2, *shape), "getitem", {"key": 1})
        return [choose.pick((stacked, _transposed(shape, choose)))]
    chain: list[Link] = []
    for _ in range(choose.pick((1, 1, 2, 2, 3))):
        rank, grows = len(shape), len(shape) < _HIGHEST_RANK
        ways: list[Callable[[Shape, Chooser], Link]] = [_sliced] * 3 if rank else []
        ways += [_selected, _selected, _squeezed] if grows else []
        ways += [_permuted, _permuted, _transposed] if rank > 1 else []
        ways += [_diagonal] if rank and grows and shape[-1] <= 4 else []
        ways += [_expanded] if 1 in shape else []
        if not is_usual and choose.chance(4):
            ways = [_unstacked] * grows + [_split] * bool(rank)
        chain.insert(0, choose.pick(ways)(shape, choose))
        shape = chain[0].source
    if len(shape) > 1 and len(chain) < 3 and choose.chance(20):
        chain.insert(0, Link((prod(shape),), "reshape", {"shape": shape}))
    return chain
