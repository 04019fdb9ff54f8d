"""Mark the matrices for which rounding decides the result: see `primitives.marks`."""

import numpy as np

from refgrad.ops.linalg.factorisations import svdvals
from refgrad.primitives.elementwise import equal, where
from refgrad.primitives.linalg import diagonal_of, per_matrix
from refgrad.primitives.marks import regular
from refgrad.primitives.structure import add_up
from refgrad.tensors import Tensor


def zero_if_regular(gaps: Tensor) -> Tensor:
    """Return a zero to add to each matrix. It is marked as arbitrary if any of its gaps is zero."""
    return per_matrix(add_up(regular(Tensor(np.zeros(gaps.shape)), gaps), [-1]))


def invertible_triangle(a: Tensor) -> Tensor:
    """Return `a`, marked as arbitrary if its diagonal has a zero.

    A solution would show that by itself, but not if there are no right-hand sides.
    """
    zeros = add_up(where(equal(diagonal_of(a), 0), 1.0, 0.0), [-1])
    return regular(a, per_matrix(where(zeros > 0.5, 0.0, 1.0)))


def zero_if_full_rank(x: Tensor) -> Tensor:
    return zero_if_regular(svdvals(Tensor(x.value)))
