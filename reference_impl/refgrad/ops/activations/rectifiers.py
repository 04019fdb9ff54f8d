"""Activations that are built from piecewise linear functions."""

from refgrad.ops.activations.basic import leaky_relu
from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import abs, clip, equal, stop_gradient, where
from refgrad.primitives.choices import branch
from refgrad.primitives.structure import regroup
from refgrad.random import uniform
from refgrad.tensors import Tensor


@op
def relu6(x: Tensor) -> Tensor:
    return clip(x, 0, 6)


@op
def hardtanh(x: Tensor, *, min_val: float = -1.0, max_val: float = 1.0) -> Tensor:
    if min_val > max_val:
        raise ValueError(f"min_val {min_val} must not exceed max_val {max_val}")
    return clip(x, min_val, max_val)


@op
def hardsigmoid(x: Tensor) -> Tensor:
    # Test for the kinks on x / 6 + 1 / 2, as a kernel may, so that its rounding is included.
    ramp = x / 6 + 0.5
    return branch(ramp - 1, 1, branch(ramp, (x + 3) / 6, 0))


@op
def hardswish(x: Tensor) -> Tensor:
    return x * hardsigmoid(x)


@op
def softshrink(x: Tensor, *, lambd: float = 0.5) -> Tensor:
    if lambd < 0:
        raise ValueError(f"lambd must not be negative, but is {lambd}")
    # With a `lambd` of zero, the two kinks cancel.
    return branch(x - lambd, x - lambd, branch(x + lambd, 0, x + lambd)) if lambd else x


@op
def hardshrink(x: Tensor, *, lambd: float = 0.5) -> Tensor:
    if lambd <= 0:
        return x
    # At the threshold the value is 0, and the slope of either side is valid.
    inside = branch(abs(x) - lambd, x - stop_gradient(x), 0, ("outer slope", "inner slope"))
    return where(abs(x) > lambd, x, inside)


@op(pointwise=False)
def prelu(x: Tensor, weight: Tensor) -> Tensor:
    """Scale the negative part by one slope, or by one slope for each channel along axis 1."""
    channels = x.shape[1] if x.ndim > 1 else 1
    if weight.shape not in ((), (1,), (channels,)):
        raise ValueError(f"weight must hold 1 or {channels} slopes, not shape {weight.shape}")
    shape = () if weight.size == 1 else (channels, *[1] * (x.ndim - 2))
    return branch(x, x, x * regroup(weight, shape))


def _replay_rrelu(
    result: Tensor, x: Tensor, *, lower: float = 1 / 8, upper: float = 1 / 3, training: bool = False
) -> Tensor:
    if not training:
        return rrelu(x, lower=lower, upper=upper)
    # Recover the slope. Unlike result / x, this form shows that a result which underflowed
    # determines the slope only roughly.
    drawn = clip(upper - (upper * x - result) / where(x < 0, x, -1), lower, upper)
    # An input of zero does not reveal its slope, so the kink there allows every slope.
    hidden = equal(x, 0)
    left = where(hidden, min(lower, 1), stop_gradient(drawn))
    return branch(x, x * where(hidden, max(upper, 1), 1), x * left)


@op(replay=_replay_rrelu)
def rrelu(
    x: Tensor, *, lower: float = 1 / 8, upper: float = 1 / 3, training: bool = False
) -> Tensor:
    if lower > upper:
        raise ValueError(f"lower {lower} must not exceed upper {upper}")
    if not training:
        return leaky_relu(x, negative_slope=(lower + upper) / 2)
    return branch(x, x, x * (lower + (upper - lower) * uniform(x.shape)))
