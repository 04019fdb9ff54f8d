"""Backends with one mistake each, which only other dtypes or a subset show. FIXED mends them."""

import contextlib

import refgrad as rg
from gradspec import Backend
from gradspec.backends.reference import Reference
from planted import broken


def _with_backward(backward):
    """Give `multiply` a backward for mixed dtypes, which takes the operands and the cotangent."""

    def multiply(x, y):
        if x.dtype == y.dtype or not broken():
            return rg.multiply(x, y)
        return rg.custom_vjp(rg.multiply, lambda xs, _, gs: backward(*xs, gs[0]))(x, y)[0]

    return {**rg.OPS, "multiply": multiply}


def _is_float(x):
    return x.dtype.kind not in "iub"


def _right(x, y, g):
    """Return the gradients of a product, each summed to its operand's shape."""
    wide = [rg.astype(rg.Tensor(own.value), dtype="float64") for own in (x, y, g)]
    found = rg.vjp(lambda a, b: (rg.multiply(a, b),), wide[:2], wide[2:])[1]
    pairs = zip((x, y), found, strict=True)
    return [rg.astype(d, dtype=own.dtype.name) if _is_float(own) else None for own, d in pairs]


class CotangentTruncated(Reference):
    """The backward computes in the dtype of an integer operand."""

    ops = _with_backward(lambda x, y, g: _right(x, y, rg.trunc(g)))


def _backward_of_one_dtype(x, y, g):
    raise RuntimeError(f"found dtype {x.dtype.name} but expected {y.dtype.name} in backward")


class BackwardDoesNotPromote(Reference):
    ops = _with_backward(_backward_of_one_dtype)


class GradientsPromoted(Reference):
    """Every gradient keeps the dtype of the cotangent."""

    def vjp(self, fn, inputs, cotangents):
        outputs, found = super().vjp(fn, inputs, cotangents)
        dtype = cotangents[0].dtype.name
        return outputs, [
            rg.astype(g, dtype=dtype) if g is not None and broken() else g for g in found
        ]


class CastHasNoGradient(Reference):
    """Under autocast, the second factor of a product is cast outside the tape."""

    casts = False

    def __init__(self):
        super().__init__()
        self.ops = {**rg.OPS, "matmul": self.matmul}

    def matmul(self, x, y):
        return rg.matmul(x, rg.Tensor(y.value) if self.casts and broken() else y)

    @contextlib.contextmanager
    def autocast(self, dtype):
        self.casts = True
        with super().autocast(dtype):
            yield
        self.casts = False


def _addmm(x, a, b, *, alpha=1.0, beta=1.0):
    """With only the two matrices asking for a gradient, one of theirs is left out."""
    is_hit = broken() and not x.requires_grad and a.requires_grad and b.requires_grad
    return rg.addmm(x, rg.Tensor(a.value) if is_hit else a, b, alpha=alpha, beta=beta)


class MaskMisread(Reference):
    ops = {**rg.OPS, "addmm": _addmm}  # noqa: RUF012


def _strict(x, y):
    if x.dtype != y.dtype:
        raise RuntimeError("the operands must have the same dtype")
    return rg.multiply(x, y)


def _floor_division(x, y):
    return rg.divide(x, y) if _is_float(x) and _is_float(y) else rg.floor(rg.divide(x, y))


class WithoutPromotion(Reference):
    ops = {**rg.OPS, "multiply": _strict, "divide": _floor_division}  # noqa: RUF012
    autocast = Backend.autocast


class IdleAutocast(Reference):
    def autocast(self, dtype):
        return contextlib.nullcontext()
