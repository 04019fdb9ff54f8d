"""The parts of complex numbers, and the ways to build complex numbers from real ones."""

from refgrad.ops.define import op
from refgrad.primitives.parts import conjugate
from refgrad.tensors import Tensor


@op(pointwise=True)
def conj(x: Tensor) -> Tensor:
    return conjugate(x)
