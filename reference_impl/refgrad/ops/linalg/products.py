"""Products and contractions other than `matmul`."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from math import prod

import numpy as np

from refgrad.ops.define import all_axes, from_last, one_axis, op, to_last
from refgrad.ops.linalg.basic import matrices
from refgrad.primitives.elementwise import widest
from refgrad.primitives.indexing import gather
from refgrad.primitives.linalg import diagonal_of
from refgrad.primitives.parts import conjugate
from refgrad.primitives.structure import add_up, expand, permute, regroup, stretch
from refgrad.tensors import Tensor

_TERM = r"[A-Za-z]*(?:\.\.\.)?[A-Za-z]*"
_EQUATION = re.compile(rf"(?P<operands>{_TERM}(?:,{_TERM})*)(?:->(?P<result>{_TERM}))?")


def _vectors(x: Tensor, y: Tensor, axis: int) -> tuple[Tensor, Tensor]:
    """Move `axis` last in both. It refers to the broadcast shape, but must not itself broadcast."""
    rank = max(x.ndim, y.ndim)
    from_end = one_axis(axis, rank) - rank
    if -from_end > min(x.ndim, y.ndim) or x.shape[from_end] != y.shape[from_end]:
        raise ValueError(f"shapes {x.shape} and {y.shape} must agree on axis {axis}")
    return to_last(widest(x), from_end), to_last(widest(y), from_end)


@op
def vecdot(x: Tensor, y: Tensor, *, axis: int = -1) -> Tensor:
    """Return the inner products along an axis. A complex `x` is conjugated."""
    x, y = _vectors(x, y, axis)
    return add_up(conjugate(x) * y, [-1])


@op
def cross(x: Tensor, y: Tensor, *, axis: int = -1) -> Tensor:
    x, y = _vectors(x, y, axis)
    if x.shape[-1] != 3:
        raise ValueError(f"axis {axis} must have size 3, not {x.shape[-1]}")
    after, before = np.array([1, 2, 0]), np.array([2, 0, 1])
    product = gather(after, x) * gather(before, y) - gather(before, x) * gather(after, y)
    return from_last(product, axis)


@op
def kron(x: Tensor, y: Tensor) -> Tensor:
    rank = max(x.ndim, y.ndim)
    x, y = (regroup(t, (1,) * (rank - t.ndim) + t.shape) for t in (x, y))
    blocks = expand(x, range(1, 2 * rank, 2), y.shape) * expand(y, range(0, 2 * rank, 2), x.shape)
    return regroup(blocks, tuple(m * n for m, n in zip(x.shape, y.shape, strict=True)))


@op
def trace(x: Tensor, *, offset: int = 0) -> Tensor:
    """Sum a diagonal of the last two axes."""
    return add_up(diagonal_of(matrices(x), offset), [-1])


@op
def addmm(x: Tensor, a: Tensor, b: Tensor, *, beta: float = 1, alpha: float = 1) -> Tensor:
    """Return `beta * x + alpha * (a @ b)`."""
    if a.ndim != 2 or b.ndim != 2:
        raise ValueError(f"expected two matrices, not shapes {a.shape} and {b.shape}")
    product = a @ b
    return beta * stretch(x, product.shape) + alpha * product


@op
def tensordot(x: Tensor, y: Tensor, *, axes: int | Sequence[Sequence[int]] = 2) -> Tensor:
    """Contract the last `axes` axes of `x` with the first of `y`, or two lists of axes in pairs."""
    if isinstance(axes, int) and axes < 0:
        raise ValueError(f"axes must not be negative, but is {axes}")
    of_x, of_y = (range(-axes, 0), range(axes)) if isinstance(axes, int) else axes
    free_x, free_y = (
        sorted(set(range(t.ndim)) - set(all_axes(summed, t.ndim)))
        for t, summed in ((x, of_x), (y, of_y))
    )
    sizes = [x.shape[axis] for axis in of_x]
    if sizes != [y.shape[axis] for axis in of_y]:
        raise ValueError(f"shapes {x.shape} and {y.shape} do not fit for axes={axes}")
    rows, columns = [x.shape[axis] for axis in free_x], [y.shape[axis] for axis in free_y]
    left = permute(x, [*free_x, *(axis % x.ndim for axis in of_x)])
    right = permute(y, [*(axis % y.ndim for axis in of_y), *free_y])
    product = regroup(left, (prod(rows), prod(sizes))) @ regroup(
        right, (prod(sizes), prod(columns))
    )
    return regroup(product, (*rows, *columns))


def _labels(term: str, rank: int) -> list[Hashable]:
    """Label each axis with its letter, or with a negative number if it is in the ellipsis."""
    before, dots, after = term.partition("...")
    unnamed = rank - len(before + after)
    if unnamed < 0 or (unnamed and not dots):
        raise ValueError(f"{term!r} does not fit {rank} dimensions")
    return [*before, *range(-unnamed, 0), *after]


def _aligned(x: Tensor, labels: list[Hashable], order: list[Hashable]) -> Tensor:
    """Give `x` one axis per label of `order`, by taking diagonals and adding axes of size 1."""
    for label, count in Counter(labels).items():
        for _ in range(count - 1):
            pair = [axis for axis, own in enumerate(labels) if own == label][:2]
            if x.shape[pair[0]] != x.shape[pair[1]]:
                raise ValueError(f"the axes named {label!r} of one operand differ in size")
            others = [axis for axis in range(x.ndim) if axis not in pair]
            x = diagonal_of(permute(x, [*others, *pair]))
            labels = [*(labels[axis] for axis in others), label]
    absent = [axis for axis, label in enumerate(order) if label not in labels]
    x = permute(x, [labels.index(label) for label in order if label in labels])
    return expand(x, absent, [1] * len(absent))


@op
def einsum(x: Tensor, y: Tensor | None = None, z: Tensor | None = None, *, equation: str) -> Tensor:
    """Evaluate an Einstein summation of one to three operands, in NumPy's notation."""
    if not (parsed := _EQUATION.fullmatch(equation.replace(" ", ""))):
        raise ValueError(f"{equation!r} is not an equation")
    terms = parsed["operands"].split(",")
    if [t is not None for t in (x, y, z)].count(True) != len(terms) or (
        y is None and z is not None
    ):
        raise ValueError(f"{equation!r} needs exactly the first {len(terms)} operands")
    operands = [widest(t) for t in (x, y, z) if t is not None]
    labels = [_labels(term, t.ndim) for term, t in zip(terms, operands, strict=True)]
    counts = Counter(label for own in labels for label in own)
    letters = sorted(label for label in counts if isinstance(label, str))
    result = parsed["result"]
    if result is None:
        result = "..." + "".join(letter for letter in letters if counts[letter] == 1)
    unnamed = len(counts) - len(letters) if "..." in result else 0
    kept = _labels(result, len(result.replace("...", "")) + unnamed)
    if len(set(kept)) < len(kept) or not set(kept) <= set(counts):
        raise ValueError(f"the result of {equation!r} repeats a letter, or has one of its own")
    order = [*kept, *(label for label in counts if label not in kept)]
    product, *others = (_aligned(t, own, order) for t, own in zip(operands, labels, strict=True))
    for other in others:
        product = product * other
    return add_up(product, range(len(kept), len(order)))
