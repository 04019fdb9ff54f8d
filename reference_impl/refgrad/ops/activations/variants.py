"""Variants of `relu` and `softmax`."""

from refgrad.ops.activations.basic import softmax
from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import stop_gradient, where
from refgrad.primitives.choices import branch
from refgrad.tensors import Tensor


@op(masks=("x",), absorbs_masks=True)
def threshold(x: Tensor, *, threshold: float, value: float) -> Tensor:
    # At the threshold the result is `value`, and the slope of either side is valid.
    below = branch(x - threshold, value + (x - stop_gradient(x)), value)
    return where(x > threshold, x, below)


@op(pointwise=False, scalar_has_an_axis=True)
def softmin(x: Tensor, *, axis: int = -1) -> Tensor:
    return softmax(-x, axis=axis)
