"""Backends with one mistake each. Setting FIXED in the environment mends them all."""

import os
import time
from pathlib import Path

import numpy as np

import gradspec
import refgrad as rg
from gradspec.backends.reference import Reference
from refgrad.random import stream


def broken():
    return not os.environ.get("FIXED")


def with_backward(op, alter, variant="planted"):
    """The reference, except that `alter(gradient, x, g)` edits the gradient of a unary op."""

    def planted(x, **options):
        def backward(inputs, _, cotangents):
            _, (right,) = rg.vjp(lambda x: rg.OPS[op](x, **options), inputs, cotangents)
            if not broken():
                return [right]
            wrong = alter(right.numpy().copy(), inputs[0].numpy(), cotangents[0].numpy())
            return [rg.tensor(wrong, right.dtype)]

        return rg.custom_vjp(lambda x: rg.OPS[op](x, **options), backward)(x)[0]

    attributes = {
        # A backward that is written in NumPy cannot be differentiated.
        "jvp": gradspec.Backend.jvp,
        "grad": gradspec.Backend.grad,
        "name": variant,
        "ops": {**rg.OPS, op: planted},
        "static": gradspec.Backend.static,
    }
    return type("Planted", (Reference,), attributes | {"distribute": gradspec.Backend.distribute})


def double_the_third(gradient, x, g):
    gradient.flat[2:3] *= 2
    return gradient


def whole_for_each_tie(gradient, x, g):
    if g.size != 1:
        return gradient
    return np.where(x == x.max(initial=-np.inf), g.item(), 0)


def segfault_on_zero(gradient, x, g):
    if (x == 0).any():
        os.kill(os.getpid(), 11)
    return gradient


def hang(gradient, x, g):
    Path("hanging").touch()
    time.sleep(600)


def raise_in_backward(gradient, x, g):
    raise RuntimeError("<b>no kernel</b> for `this` | shape\n# coding: rot13\n'''")


def two_faults(gradient, x, g):
    return np.where((x == 0) | (np.abs(x) > 50), np.nan, gradient)


TooLarge = with_backward("tanh", lambda gradient, x, g: gradient * 1.001)
Float32Constant = with_backward(
    "sin", lambda gradient, x, g: gradient * float(np.float32(0.1)) * 10
)
OneElement = with_backward("sin", double_the_third)
IgnoredCotangent = with_backward("exp", lambda gradient, x, g: np.exp(x))
NanAtZero = with_backward("sin", lambda gradient, x, g: np.where(x == 0, np.nan, gradient))
NanAtLarge = with_backward("silu", lambda gradient, x, g: np.where(x < -88, np.nan, gradient))
TwoFaults = with_backward("tanh", two_faults)
TiesCountTwice = with_backward("max", whole_for_each_tie)
WrongSide = with_backward("relu", lambda gradient, x, g: np.where(x == 0, -g, gradient))
Segfault = with_backward("sin", segfault_on_zero)
Hang = with_backward("sin", hang)
Raises = with_backward("sin", raise_in_backward)


class WrongInEveryMode(Reference):
    name = "planted"

    def __init__(self):
        super().__init__()
        self.ops = {**rg.OPS, "tanh": self.tanh}

    @staticmethod
    def tanh(x):
        def backward(_, outputs, cotangents):
            return [cotangents[0] * (1 - outputs[0] * outputs[0]) * (1.5 if broken() else 1)]

        return rg.custom_vjp(rg.tanh, backward)(x)[0]


class MissingAllReduce(Reference):
    name = "planted"

    def __init__(self):
        super().__init__()
        if broken():
            self.mesh.all_reduce = list

    from_terms = gradspec.Backend.from_terms


class RedrawsRandomness(Reference):
    name = "planted"

    def recompute(self, fn):
        entries = []

        def region(*inputs):
            stream.get().drawn += len(entries) * broken()
            entries.append(1)
            return fn(*inputs)

        return rg.recompute(region)


class OnlyPretends(Reference):
    """Every mode is eager underneath."""

    name = "planted"

    def static(self, fn):
        return fn

    def recompute(self, fn):
        return fn

    def distribute(self, tensor, axis):
        return tensor


class StaleCache(Reference):
    """A compiled function keeps the arguments of its first call."""

    name = "planted"

    def static(self, fn):
        compiled, first = super().static(fn), []

        def call(*inputs):
            first.append(inputs)
            stale = [x + rg.stop_gradient(old - x) for x, old in zip(inputs, first[0], strict=True)]
            return compiled(*(stale if broken() else inputs))

        return call


class OverwritesInput(Reference):
    name = "planted"

    def vjp(self, fn, inputs, cotangents):
        result = super().vjp(fn, inputs, cotangents)
        if broken():
            inputs[0].value[...] = 7
        return result


class Widens(Reference):
    name = "planted"

    def vjp(self, fn, inputs, cotangents):
        outputs, gradients = super().vjp(fn, inputs, cotangents)
        return outputs, [rg.tensor(g.numpy(), "float64") if broken() else g for g in gradients]


class CrashesOnce(Reference):
    name = "planted"

    def vjp(self, fn, inputs, cotangents):
        if not Path("crashed").exists():
            Path("crashed").touch()
            os.abort()
        print("noise on standard output")
        return super().vjp(fn, inputs, cotangents)


class TwoFaultyOps(Reference):
    name = "planted"
    jvp, grad = gradspec.Backend.jvp, gradspec.Backend.grad

    def __init__(self):
        super().__init__()
        self.ops = {**TooLarge.ops, "exp": IgnoredCotangent.ops["exp"]}


class RunsForwardTwice(OnlyPretends):
    grad = gradspec.Backend.grad

    def vjp(self, fn, inputs, cotangents):
        return fn(*inputs), super().vjp(fn, inputs, cotangents)[1]


class OverwritesCotangent(Reference):
    name = "planted"

    def vjp(self, fn, inputs, cotangents):
        result = super().vjp(fn, inputs, cotangents)
        if broken():
            cotangents[0].value[...] = 7
        return result


class WrongSecondGradientWhenStatic(Reference):
    name = "planted"

    def static(self, fn):
        return super().static(lambda x, y: fn(x, y + (y - rg.stop_gradient(y))))


ClipsCotangent = with_backward("sin", lambda gradient, x, g: np.clip(g, -5, 5) * np.cos(x))


class RefusesGradientOfBias(Reference):
    name = "planted"

    def __init__(self):
        super().__init__()
        self.ops = {"linear": self.linear}

    @staticmethod
    def linear(x, weight, bias):
        if bias is not None and bias.requires_grad:
            raise gradspec.Unsupported("no gradient for the bias")
        return rg.linear(x, weight, bias if bias is None or not broken() else 2 * bias)
