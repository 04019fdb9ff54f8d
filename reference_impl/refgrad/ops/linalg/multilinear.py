"""Products of vectors, scaled sums with a product, chains of matrices, and powers."""

import operator
from collections.abc import Sequence
from functools import reduce

import numpy as np

from refgrad.ops.define import op
from refgrad.ops.facts import size_along
from refgrad.ops.linalg.basic import linear, outer
from refgrad.ops.linalg.products import tensordot
from refgrad.ops.reductions.scans import cumprod
from refgrad.primitives.elementwise import where, widest
from refgrad.primitives.indexing import gather
from refgrad.primitives.linalg import as_column, as_row
from refgrad.primitives.structure import expand, regroup, stretch
from refgrad.tensors import Tensor


@op
def dot(x: Tensor, y: Tensor) -> Tensor:
    """Multiply two vectors. Unlike `vecdot`, it conjugates neither."""
    if x.ndim != 1 or y.shape != x.shape:
        raise ValueError(f"expected two vectors of one length, not shapes {x.shape} and {y.shape}")
    return x @ y


@op
def inner(x: Tensor, y: Tensor) -> Tensor:
    """Contract the last axes of `x` and `y`. A scalar just scales the other."""
    if not x.ndim or not y.ndim:
        return x * y
    if x.shape[-1] != y.shape[-1]:
        raise ValueError(f"shapes {x.shape} and {y.shape} must agree on the last axis")
    product: Tensor = tensordot(x, y, axes=((-1,), (-1,)))
    return product


def _scaled_sum(x: Tensor, product: Tensor, beta: float, alpha: float) -> Tensor:
    return beta * stretch(x, product.shape) + alpha * product


@op
def addmv(x: Tensor, a: Tensor, v: Tensor, *, beta: float = 1, alpha: float = 1) -> Tensor:
    """Return `beta * x + alpha * (a @ v)`."""
    if a.ndim != 2 or v.ndim != 1:
        raise ValueError(f"expected a matrix and a vector, not shapes {a.shape} and {v.shape}")
    return _scaled_sum(x, a @ v, beta, alpha)


@op
def addr(x: Tensor, u: Tensor, v: Tensor, *, beta: float = 1, alpha: float = 1) -> Tensor:
    """Return `beta * x + alpha * outer(u, v)`."""
    return _scaled_sum(x, outer(u, v), beta, alpha)


@op
def baddbmm(x: Tensor, a: Tensor, b: Tensor, *, beta: float = 1, alpha: float = 1) -> Tensor:
    """Return `beta * x + alpha * (a @ b)`. Only `x` broadcasts."""
    if a.ndim != 3 or b.ndim != 3 or a.shape[0] != b.shape[0]:
        raise ValueError(f"expected two batches of as many matrices, not {a.shape} and {b.shape}")
    return _scaled_sum(x, a @ b, beta, alpha)


@op
def bilinear(x: Tensor, y: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """Return `x @ weight[k] @ y + bias[k]` for each output `k`, and each pair of vectors."""
    if not x.ndim or not y.ndim or x.shape[:-1] != y.shape[:-1]:
        raise ValueError(f"shapes {x.shape} and {y.shape} must agree except on the last axis")
    if weight.shape[1:] != (x.shape[-1], y.shape[-1]):
        raise ValueError(f"weight must have shape (outputs, {x.shape[-1]}, {y.shape[-1]})")
    size = x.shape[-1] * y.shape[-1]
    pairs = regroup(as_column(x) * as_row(y), (*x.shape[:-1], size))
    result: Tensor = linear(pairs, regroup(weight, (weight.shape[0], size)), bias)
    return result


@op
def multi_dot(arrays: Sequence[Tensor]) -> Tensor:
    """Multiply a chain of matrices. The first and the last may be vectors."""
    if len(arrays) < 2:
        raise ValueError("expected at least two arrays")
    first, *middle, last = (x.ndim for x in arrays)
    if not ({first, last} <= {1, 2} and set(middle) <= {2}):
        shapes = [x.shape for x in arrays]
        raise ValueError(f"expected matrices, or a vector at either end, not shapes {shapes}")
    return reduce(operator.matmul, arrays)


@op(table_size=lambda x, n: size_along(x, -1) * (n or size_along(x, -1)))
def vander(x: Tensor, *, n: int | None = None, increasing: bool = False) -> Tensor:
    """Put the powers 0 to `n - 1` of each element in a row. By default the matrices are square."""
    if not x.ndim:
        raise ValueError("expected vectors, not a scalar")
    columns = x.shape[-1] if n is None else n
    if not np.issubdtype(type(columns), np.integer) or columns < 0:
        raise ValueError(f"n must be a whole number that is not negative, not {n!r}")
    exponents = np.arange(columns)
    factors = where(exponents == 0, 1, expand(widest(x), [-1], [columns]))
    powers: Tensor = cumprod(factors, axis=-1)
    return powers if increasing else gather(exponents[::-1], powers)
