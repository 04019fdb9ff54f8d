"""Mark the matrices for which rounding decides the result: see `primitives.marks`."""

import numpy as np

from refgrad.ops.linalg.factorisations import svdvals
from refgrad.primitives.linalg import per_matrix
from refgrad.primitives.marks import regular
from refgrad.primitives.structure import add_up
from refgrad.tensors import Tensor


def zero_if_regular(gaps: Tensor) -> Tensor:
    """Return a zero to add to each matrix. It is marked as arbitrary if any of its gaps is zero."""
    return per_matrix(add_up(regular(Tensor(np.zeros(gaps.shape)), gaps), [-1]))


def zero_if_full_rank(x: Tensor) -> Tensor:
    return zero_if_regular(svdvals(Tensor(x.value)))
