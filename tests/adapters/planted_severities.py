"""One backend with faults of every severity, some of which share a cause."""

import numpy as np

import refgrad as rg
from gradspec.backends.reference import Reference
from planted import with_backward


def missing_kernel(op):
    def backward(gradient, x, g):
        raise RuntimeError(f"no backward kernel is registered for {op} on {x.size} elements")

    return backward


def out_of_workspace(gradient, x, g):
    raise RuntimeError("the workspace of this stream is too small")


def in_float32(op, option):
    def planted(x, **options):
        return rg.OPS[op](x, **options | {option: float(np.float32(options[option]))})

    return planted


ALTERED = {
    "sin": lambda gradient, x, g: 2 * gradient,
    "cos": lambda gradient, x, g: 2 * gradient,
    "tanh": lambda gradient, x, g: np.where(np.abs(x) > 88.7, np.nan, gradient),
    "atan": lambda gradient, x, g: np.where(np.abs(x) > 3.5e12, np.nan, gradient),
    # Like the reflection formula of a special function, it is right at whole numbers.
    "square": lambda gradient, x, g: np.where((x < -10) & (x % 1 != 0), -gradient, gradient),
    # These two errors grow with the input. The second reaches 2% only at extreme magnitudes.
    "abs": lambda gradient, x, g: gradient * (1 + np.floor(np.abs(x) / 9) * 1.1e-3),
    "negative": lambda gradient, x, g: gradient * (1 + np.floor(np.abs(x) / 9) * 1e-6),
    "sinh": lambda gradient, x, g: gradient * (1 + 1e-8),
    "exp": missing_kernel("exp"),
    "expm1": missing_kernel("expm1"),
    "cosh": out_of_workspace,
}


class Severities(with_backward("sin", ALTERED["sin"])):
    name = "severities"
    ops = Reference.ops | {
        **{op: with_backward(op, alter).ops[op] for op, alter in ALTERED.items()},
        "celu": in_float32("celu", "alpha"),
        "leaky_relu": in_float32("leaky_relu", "negative_slope"),
    }
