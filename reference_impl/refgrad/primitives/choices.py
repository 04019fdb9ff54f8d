"""The primitives behind every kink: `branch`, `largest` and `ordered`.

Their VJPs weigh the competing sides with a *choice*: weights that are 0 or 1 away from a tie, and
are split evenly at a tie. Any other weights in [0, 1] on the tied entries are equally valid, if
they have the same sums along `Choice.conserved`. That set is the op's subdifferential.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from refgrad.core import Arithmetic, Array, Primitive, Shape
from refgrad.primitives.elementwise import elementwise
from refgrad.primitives.positions import LONG_ROW, by_positions
from refgrad.primitives.structure import add_up, expand
from refgrad.sharding.layout import subscripts
from refgrad.tensors import Operand, Tensor, apply, as_tensor


class Choice(Primitive):
    """A primitive that computes the weights of the competing sides of a kink.

    `weights(x, slack, lean)` treats elements within `slack` of each other as tied. A `lean` of 0
    splits a tie evenly, +1 gives it to the first tied element, and -1 to the last.
    """

    def __init__(
        self,
        name: str,
        weights: Callable[[Array, Any, int], Array],
        notation: str,
        shape: Callable[[Shape], Shape],
        conserved: tuple[int, ...],
    ) -> None:
        super().__init__(
            name,
            lambda x, **_: weights(x, 0, 0),
            vjp=[None],
            layout=subscripts(notation),
            arithmetic=Arithmetic.CHOOSES,
            shape=lambda operand, **_: shape(operand),
        )
        self.weights = weights
        self.conserved = conserved


def _side(margin: Array, slack: Any, lean: int) -> Array:
    return np.where(np.abs(margin) <= slack, (1 + lean) / 2, margin > 0)


def _share(x: Array, slack: Any, lean: int) -> Array:
    tied = x + slack >= np.max(x - slack, -1, keepdims=True)
    if lean:
        tied &= np.cumsum(tied[..., ::lean], -1)[..., ::lean] == 1
    weights: Array = tied / np.sum(tied, -1, keepdims=True)
    return weights


def _ranking(x: Array, slack: Any, lean: int) -> Array:
    """Return a matrix whose entry [i, j] is the weight of element j at sorted position i."""
    # Near ties are chained into groups, or the weights of a position would not sum to 1.
    low, high = (x - slack)[..., :, None], (x + slack)[..., :, None]
    own = np.swapaxes(low, -1, -2)
    opens = ~np.any((low < own) & (own <= high), -2)
    group = np.sum(opens[..., :, None] & (low <= own), -2)
    beats = group[..., None, :] > group[..., :, None]
    tied = ~beats & ~np.swapaxes(beats, -1, -2)
    start, width = np.sum(beats, -2, keepdims=True), np.sum(tied, -2, keepdims=True)
    position = np.arange(x.shape[-1])[:, None]
    if lean:
        start, width = (
            start + np.sum(tied & (lean * position < lean * position.T), -2)[..., None, :],
            1,
        )
    weights: Array = ((start <= position) & (position < start + width)) / width
    return weights


SIDE = Choice("side", _side, "->", lambda shape: shape, conserved=())
SHARE = Choice("share", _share, "_->_", lambda shape: shape, conserved=(-1,))
RANKING = Choice("ranking", _ranking, "_->__", lambda s: (*s, s[-1]), conserved=(-1, -2))


def _branch(margin: Array, x: Array, y: Array, **_: Any) -> Array:
    # Two equal infinities are a tie, though their difference is NaN.
    return np.where(np.isnan(margin) & (x != y), np.nan, np.where(margin > 0, x, y))


_BRANCH = elementwise(
    "branch",
    _branch,
    None,
    lambda g, margin, sides, cusp: g * apply(SIDE, margin, sides=sides, cusp=cusp),
    lambda g, margin, sides, cusp: g * (1 - apply(SIDE, margin, sides=sides, cusp=cusp)),
    arithmetic=Arithmetic.MOVES,
)

LARGEST = Primitive(
    "largest",
    lambda x: np.max(x, -1),
    vjp=[lambda g, x: expand(g, [-1], x.shape[-1:]) * apply(SHARE, x)],
    layout=subscripts("_->"),
    arithmetic=Arithmetic.MOVES,
    shape=lambda shape: shape[:-1],
)

ORDERED = Primitive(
    "ordered",
    lambda x: np.sort(x, -1),
    vjp=[lambda g, x: add_up(expand(g, [-1], x.shape[-1:]) * apply(RANKING, x), [-2])],
    layout=subscripts("_->_"),
    arithmetic=Arithmetic.MOVES,
    shape=lambda shape: shape,
)


def branch(
    margin: Operand,
    x: Operand,
    y: Operand,
    sides: tuple[str, str] = ("right slope", "left slope"),
    cusp: bool = False,
) -> Tensor:
    """Select `x` where `margin` is positive, and `y` elsewhere. They must agree where it is zero.

    `sides` names the two one-sided gradients. `cusp` marks the tip of a cone, where the usual
    formula for the gradient is 0 / 0.
    """
    return _BRANCH(Tensor(as_tensor(margin).value), x, y, sides=sides, cusp=cusp)


def largest(x: Tensor) -> Tensor:
    if not x.shape[-1]:
        raise ValueError("an empty axis has no largest element")
    return apply(LARGEST, x)


def ordered(x: Tensor) -> Tensor:
    return by_positions(x, running=False) if x.shape[-1] > LONG_ROW else apply(ORDERED, x)
