"""Backends in which `exp` has one fault, so that a capture has one right answer."""

import os

import refgrad as rg
from gradspec.backends.reference import Reference


def backend(exp):
    def init(self):
        Reference.__init__(self)
        self.ops = {**rg.OPS, "exp": exp}

    return type("Planted", (Reference,), {"name": "planted", "__init__": init})


def with_gradient(gradient):
    def backward(inputs, _, cotangents):
        return [gradient(cotangents[0], rg.exp(inputs[0]))]

    return lambda x: rg.custom_vjp(rg.exp, backward)(x)[0]


def fail(*_):
    raise RuntimeError("no kernel")


WrongValue = backend(lambda x: rg.exp(x) * 1.01)
WrongDerivative = backend(lambda x: 2 * rg.exp(x) - rg.stop_gradient(rg.exp(x)))
WrongSecondDerivative = backend(with_gradient(lambda g, slope: g * rg.stop_gradient(slope)))
WrongDtype = backend(lambda x: rg.OPS["astype"](rg.exp(x), dtype="float32"))
Raises = backend(fail)
RaisesInBackward = backend(with_gradient(fail))
CrashesInBackward = backend(with_gradient(lambda *_: os.kill(os.getpid(), 11)))
