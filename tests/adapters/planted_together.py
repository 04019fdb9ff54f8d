"""Backends with two faults of one op, or with one that shows twice. FIXED mends them."""

import numpy as np

import refgrad as rg
from gradspec.backends.reference import Reference
from planted import broken


def planted(op, forward, backward):
    """`backward(g, *inputs)` is made of ops, so higher derivatives and tangents follow from it."""

    def faulty(*inputs):
        if not broken():
            return rg.OPS[op](*inputs)
        inputs = [x if isinstance(x, rg.Tensor) else rg.tensor(x) for x in inputs]
        return rg.custom_vjp(forward, lambda xs, _, gs: backward(gs[0], *xs))(*inputs)[0]

    return type("Planted", (Reference,), {"name": "planted", "ops": {**rg.OPS, op: faulty}})


def at_zero(x, there, elsewhere):
    return rg.where(rg.equal(x, 0), there, elsewhere)


# The slope of exp is 3 at 0, and since that is a constant, the second derivative there is 0.
BothOrdersAtZero = planted("exp", rg.exp, lambda g, x: [g * at_zero(x, 3.0, rg.exp(x))])
FirstOrderAtZero = planted("exp", rg.exp, lambda g, x: [g * at_zero(x, rg.exp(x) + 2, rg.exp(x))])
Doubled = planted("sin", lambda x: 2 * rg.sin(x), lambda g, x: [2 * g * rg.cos(x)])
ShiftedAndNanAtZero = planted(
    "sin", lambda x: rg.sin(x) + 1, lambda g, x: [g * at_zero(x, np.nan, rg.cos(x))]
)


class TangentsToo(planted("sin", rg.sin, lambda g, x: [2 * g * rg.cos(x)])):
    def jvp(self, fn, inputs, tangents):
        return super().jvp(fn, inputs, [-t if broken() else t for t in tangents])


def plain_logaddexp(x, y):
    """The usual rule, whose slope is NaN if both arguments are -inf."""
    x, y = (v if isinstance(v, rg.Tensor) else rg.tensor(v) for v in (x, y))
    if not broken():
        return rg.logaddexp(x, y)
    zeros = np.zeros(np.broadcast_shapes(x.shape, y.shape), np.result_type(x.dtype, y.dtype))

    def backward(inputs, _, cotangents):
        a, b = inputs
        return [cotangents[0] * rg.sigmoid(a - b), cotangents[0] * rg.sigmoid(b - a)]

    return rg.custom_vjp(rg.logaddexp, backward)(x + zeros, y + zeros)[0]


class NanBetweenMasks(Reference):
    name = "planted"
    ops = rg.OPS | {"logaddexp": plain_logaddexp}
