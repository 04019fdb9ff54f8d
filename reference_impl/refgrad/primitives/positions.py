"""Sorting and running maxima of long rows, for which a table of all pairs would be too large.

The result is gathered from positions. At a tie, that gives one valid subgradient, and not the set.
"""

import numpy as np

from refgrad.core import Arithmetic, Array, Primitive
from refgrad.primitives.indexing import gather
from refgrad.sharding.layout import subscripts
from refgrad.tensors import Tensor, apply

LONG_ROW = 300


def _positions(x: Array, *, running: bool) -> Array:
    """Return the order that sorts each row, or else the place of each prefix's maximum."""
    if not running:
        return np.argsort(x, -1, kind="stable").astype(np.int64)
    is_record = (x == np.maximum.accumulate(x, -1)) | np.isnan(x)
    return np.maximum.accumulate(np.where(is_record, np.arange(x.shape[-1], dtype=np.int64), 0), -1)


POSITIONS = Primitive(
    "positions",
    _positions,
    vjp=[None],
    layout=subscripts("_->_"),
    arithmetic=Arithmetic.DECIDES,
    shape=lambda shape, running: shape,
    dtype=lambda running: np.int64,
)


def by_positions(x: Tensor, running: bool) -> Tensor:
    return gather(apply(POSITIONS, x, running=running), x)


def has_ties(x: Array, slack: Array, running: bool) -> Array:
    """Tell for each row whether moving its elements by `slack` could change the positions."""
    if running:
        before = np.maximum.accumulate(x, -1)[..., :-1]
        reach = slack[..., 1:] + np.maximum.accumulate(slack, -1)[..., :-1]
        return np.asarray((np.abs(x[..., 1:] - before) <= reach).any(-1))
    order = np.argsort(x, -1)
    x, slack = (np.take_along_axis(own, order, -1) for own in (x, slack))
    return np.asarray((np.diff(x) <= slack[..., 1:] + slack[..., :-1]).any(-1))
