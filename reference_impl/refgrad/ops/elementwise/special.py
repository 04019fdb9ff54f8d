"""Special functions."""

from refgrad.ops.define import op
from refgrad.ops.elementwise.basic import abs, binary, clip, log, log1p, unary, where
from refgrad.ops.elementwise.trigonometric import atanh
from refgrad.primitives import special
from refgrad.tensors import Tensor

erfinv = unary(special.erfinv)
lgamma = unary(special.lgamma)
xlog1py = binary(special.xlog1py)
xlogy = binary(special.xlogy)


@op
def digamma(x: Tensor) -> Tensor:
    return special.polygamma(x, order=0)


@op
def i0(x: Tensor) -> Tensor:
    return special.bessel_i(x, order=0)


@op
def i1(x: Tensor) -> Tensor:
    return special.bessel_i(x, order=1)


@op(takes_complex=True)
def sinc(x: Tensor) -> Tensor:
    return special.sinc(x, order=0)


@op
def logit(x: Tensor, *, eps: float | None = None) -> Tensor:
    if eps is not None:
        if not 0 <= eps <= 0.5:
            raise ValueError(f"eps must lie in [0, 0.5], not {eps}")
        x = clip(x, eps, 1 - eps)
    # The two logarithms would cancel near 1 / 2, and 2 * x - 1 would lose a small x.
    central = abs(x - 0.5) < 0.2
    return where(central, 2 * atanh(where(central, 2 * x - 1, 0)), log(x) - log1p(-x))
