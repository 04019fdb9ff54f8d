"""Backends with two faults each, of which the milder one could hide the severe one."""

import time

import numpy as np

import refgrad as rg
from gradspec.backends.reference import Reference
from planted import with_backward


def scaled(x, factor):
    """Return `x`, with its gradient scaled."""
    return rg.custom_vjp(lambda x: x * 1, lambda _, __, g: [g[0] * factor])(x)[0]


class SecondOrder(Reference):
    """The first derivative is slightly off, and the second is 0."""

    name = "pair"

    def __init__(self):
        def backward(inputs, _, g):
            return [g[0] * rg.stop_gradient(rg.exp(inputs[0])) * 1.0001]

        super().__init__()
        self.ops = {"exp": lambda x: rg.custom_vjp(rg.exp, backward)(x)[0]}


class Compiled(Reference):
    """The gradient is slightly off in eager mode, and doubled when it is compiled."""

    name = "pair"
    in_eager, of_any_op, is_traced = 1.0001, 1.0, False

    def __init__(self):
        super().__init__()
        self.ops = rg.OPS | {
            "exp": lambda x: rg.exp(scaled(x, 2.0 if self.is_traced else self.in_eager))
        }

    def static(self, fn):
        def traced(*inputs):
            self.is_traced = True
            try:
                return fn(*(scaled(x, self.of_any_op) for x in inputs))
            finally:
                self.is_traced = False

        return super().static(traced)


class AnyOp(Compiled):
    """Compiling costs every op some digits, and doubles one gradient."""

    in_eager, of_any_op = 1.0, 1 + 1e-9


class Forward(Reference):
    """The result is slightly off, and the gradient is doubled."""

    name = "pair"

    def __init__(self):
        super().__init__()
        self.ops = {"exp": lambda x: rg.exp(scaled(x, 2.0)) * (1 + 1e-9)}


def hang_or_nan(gradient, x, g):
    if (x == 0).any():
        time.sleep(600)
    return np.where(np.abs(x) > 8, np.nan, gradient)


Hanging = with_backward("sin", hang_or_nan)
Far = with_backward("atan", lambda gradient, x, g: np.where(np.abs(x) > 1e5, np.nan, gradient))
Near = with_backward("atan", lambda gradient, x, g: np.where(np.abs(x) > 20, np.nan, gradient))
