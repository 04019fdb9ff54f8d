"""Facts about an op that its signature does not show. They are the arguments of `@op`."""

import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from refgrad.core import Shape
from refgrad.tables import OpTable

LOOP_COST = 5_000
"""For `table_size`: the number of elements that one round of a Python loop counts as."""
COMPLEX_FAMILIES = ("complex", "fourier", "indexing", "linalg", "shape")


class Interval(NamedTuple):
    low: float = -math.inf
    high: float = math.inf
    low_open: bool = False
    high_open: bool = False


POSITIVE = Interval(0, low_open=True)
NON_NEGATIVE = Interval(0)
BETWEEN_MINUS_ONE_AND_ONE = Interval(-1, 1, low_open=True, high_open=True)
ALL_REALS = Interval()


@dataclass(frozen=True)
class OpFacts:
    """What a caller may rely on, or has to allow for, when it uses an op."""

    family: str
    """The module or subpackage of `refgrad.ops` that defines the op. It is never passed."""
    pointwise: bool
    """Whether each element of the result depends on just one element of each broadcast input.

    It is true by default in the families `activations` and `elementwise`.
    """
    autocast: bool = False
    """Whether `autocast` rounds the op's inputs to its lower precision."""
    result_range: Interval = ALL_REALS
    """An interval that contains every result, in exact arithmetic."""
    view: bool = False
    """Whether a library with views returns views in which no element repeats, where it can."""
    overlapping: bool = False
    """Whether a library with views may return one whose elements share memory with each other."""
    reinterprets: bool = False
    """Whether a library may return the same memory, read as conjugated or in another dtype."""
    gradient_options: tuple[str, ...] = ()
    """Options that change the gradient but not the value. Their defaults give the derivative."""
    takes_integers: bool = False
    """Whether the op promises to take integer and boolean tensors without making them floats."""
    takes_complex: bool = False
    """Whether the op is defined on complex input. It is true by default in `COMPLEX_FAMILIES`."""
    gives_complex: bool = False
    """Whether the op may turn real input into a complex result."""
    takes_a_dtype: bool = False
    """Whether frameworks give it an argument `dtype`, to which it converts its input first."""
    scalar_has_an_axis: bool = False
    """Whether the op takes an `axis` of 0 or -1 for a tensor of rank 0, as PyTorch's ops do."""
    linear: bool = False
    """Whether the op promises to be linear in all its inputs together, as `x - y` is."""
    masks: tuple[str, ...] = ()
    """The inputs in which models put -inf, or a very negative number, to mask elements."""
    absorbs_masks: bool = False
    """Whether a mask never makes the result -inf, so that any op may follow."""
    table_size: Callable[..., float] | None = None
    """A rough estimate of the largest index table that the op builds, in elements.

    An op needs one if a table can be far larger than its inputs, because tracing builds it too.
    The function names the inputs and options that it needs, and gets each input as its shape.
    It must accept arguments that the op itself would reject.
    """

    def estimate_table(self, shapes: Mapping[str, Shape], options: Mapping[str, Any]) -> float:
        """Call `table_size`, counting an empty axis as size 1 so that it hides no other axis."""
        if not self.table_size:
            return 0
        given = {name: tuple(max(size, 1) for size in shape) for name, shape in shapes.items()}
        given |= options
        needed = inspect.signature(self.table_size).parameters
        return self.table_size(**{name: given[name] for name in needed if name in given})


FACTS: dict[str, OpFacts] = OpTable("facts")
"""The facts of every op, by the op's name."""


def as_sizes(value: Any, rank: int) -> tuple[Any, ...]:
    """Repeat a single value for each of `rank` axes. A sequence is returned unchecked."""
    return tuple(value) if isinstance(value, tuple | list) else (value,) * rank


def nonzero_product(sizes: Sequence[int]) -> int:
    """Multiply the sizes, counting any below 1 as 1."""
    return math.prod(max(size, 1) for size in sizes)


def size_along(shape: Shape, axis: int) -> int:
    """Return the size of an axis, or 1 if the axis is out of range."""
    return shape[axis] if -len(shape) <= axis < len(shape) else 1
