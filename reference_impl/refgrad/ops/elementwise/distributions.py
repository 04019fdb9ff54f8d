"""Special functions of the normal, gamma, beta and von Mises distributions."""

import math

import numpy as np

from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import abs, erfc, log, log1p, unary, where
from refgrad.ops.elementwise.special import lgamma, xlogy
from refgrad.ops.facts import POSITIVE, Interval
from refgrad.primitives import gamma, inverses, scaled, special
from refgrad.primitives.choices import branch
from refgrad.primitives.structure import add_up, expand
from refgrad.tensors import Tensor

ndtri = unary(inverses.ndtri)


@op(result_range=Interval(0, 1, low_open=True, high_open=True))
def ndtr(x: Tensor) -> Tensor:
    return erfc(x * -math.sqrt(0.5)) / 2


@op(result_range=POSITIVE)
def erfcx(x: Tensor) -> Tensor:
    return scaled.erfcx(x, times=0)


@op(result_range=Interval(high=0, high_open=True))
def log_ndtr(x: Tensor) -> Tensor:
    # The side not taken must stay finite, or its zero weight would turn into NaN.
    is_left = x < -0.3
    left, right = where(is_left, x, 0), where(is_left, 0, x)
    tail = log(erfcx(left * -math.sqrt(0.5)) / 2) - left / 2 * left
    return where(is_left, tail, log1p(-ndtr(-right)))


@op
def entr(x: Tensor) -> Tensor:
    return where(x < 0, -math.inf, -xlogy(x, x))


@op(result_range=Interval(0, 1, low_open=True))
def i0e(x: Tensor) -> Tensor:
    return scaled.scaled_bessel_i(abs(x), order=0, times=0)


@op
def i1e(x: Tensor) -> Tensor:
    # sign(x) * f(abs(x)) would lose the slope of 1 / 2 at 0, where only the curvature jumps.
    right, left = (scaled.scaled_bessel_i(where(z < 0, 0, z), order=1, times=0) for z in (x, -x))
    return branch(x, right, -left)


def _require_whole(name: str, value: int, least: int) -> None:
    if not np.issubdtype(type(value), np.integer) or value < least:
        raise ValueError(f"{name} must be a whole number of at least {least}, not {value!r}")


@op
def polygamma(x: Tensor, *, n: int) -> Tensor:
    _require_whole("n", n, 0)
    if n > 160:
        raise ValueError(f"n must be at most 160, or its factorial overflows, but is {n}")
    return special.polygamma(x, order=int(n))


@op(table_size=lambda x, p: math.prod(x) * p)
def multigammaln(x: Tensor, *, p: int) -> Tensor:
    _require_whole("p", p, 1)
    terms = lgamma(expand(x, [-1], [p]) - np.arange(p) / 2)
    return add_up(terms, [-1]) + p * (p - 1) / 4 * math.log(math.pi)


@op
def betaln(a: Tensor, b: Tensor) -> Tensor:
    """Return the logarithm of the absolute value of the beta function."""
    # `minimum` and `maximum` would put a kink at a = b.
    is_ordered = a < b
    small, large = where(is_ordered, a, b), where(is_ordered, b, a)
    # Here the two log-gammas of `near` would cancel.
    is_far = where(small < 0, large + small, large) > gamma.STIRLING_FROM
    far = gamma.lgamma_rise(where(is_far, large, 32), where(is_far, small, 1), times=0)
    near = lgamma(where(is_far, 1, large + small)) - lgamma(where(is_far, 1, large))
    return lgamma(small) - where(is_far, far, near)


@op(result_range=Interval(0, 1))
def gammainc(a: Tensor, x: Tensor) -> Tensor:
    """Return the regularised lower incomplete gamma function."""
    return gamma.incomplete_gamma(a, x, upper=False, times=0)


@op(result_range=Interval(0, 1))
def gammaincc(a: Tensor, x: Tensor) -> Tensor:
    """Return the regularised upper incomplete gamma function."""
    return gamma.incomplete_gamma(a, x, upper=True, times=0)
