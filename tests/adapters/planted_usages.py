"""Backends whose first derivative of a plain call is right. FIXED in the environment mends them."""

import numpy as np

import gradspec
import refgrad as rg
from gradspec.backends.reference import Reference
from planted import broken


class Planted(Reference):
    name = "planted"


class SecondDerivativeOfSin(Planted):
    def __init__(self):
        super().__init__()
        self.ops = {**rg.OPS, "sin": self.sin}

    @staticmethod
    def sin(x):
        def backward(inputs, _, cotangents):
            slope = rg.cos(inputs[0])
            return [cotangents[0] * (rg.stop_gradient(slope) if broken() else slope)]

        return rg.custom_vjp(rg.sin, backward)(x)[0]


class HalvesTangents(Planted):
    def jvp(self, fn, inputs, tangents):
        return super().jvp(fn, inputs, [t * (0.5 if broken() else 1) for t in tangents])


class AssumesContiguous(Planted):
    def __init__(self):
        super().__init__()
        self.ops = {**rg.OPS, "sin": self.sin}

    @staticmethod
    def sin(x):
        def backward(inputs, _, cotangents):
            g = cotangents[0]
            if broken() and isinstance(g.value, np.ndarray) and not g.requires_grad:
                g = rg.tensor(g.value.ravel("K").reshape(g.shape))
            return [g * rg.cos(inputs[0])]

        return rg.custom_vjp(rg.sin, backward)(x)[0]


class RemembersFirstCall(Planted):
    """A compiled function that was first called without gradients never gives any."""

    def static(self, fn):
        compiled, needs = super().static(fn), []

        def call(*inputs):
            needs.append(any(x.requires_grad for x in inputs))
            is_stopped = broken() and not needs[0]
            return compiled(*(rg.stop_gradient(x) if is_stopped else x for x in inputs))

        return call

    jvp = gradspec.Backend.jvp


class FillsUnusedCotangents(Planted):
    def vjp(self, fn, inputs, cotangents):
        outputs = fn(*inputs)
        filled = [
            0 * y if g is None and broken() else g for y, g in zip(outputs, cotangents, strict=True)
        ]
        return super().vjp(fn, inputs, filled)


class FusesExpAndSin(Planted):
    """Each op alone is right."""

    def __init__(self):
        super().__init__()
        self.ops = {**rg.OPS, "exp": self.exp, "sin": self.sin}

    @staticmethod
    def exp(x):
        y = rg.exp(x)
        y.is_exp = True
        return y

    @staticmethod
    def sin(x):
        is_fused = broken() and getattr(x, "is_exp", False)
        return rg.sin(2 * x - rg.stop_gradient(x) if is_fused else x)


def _scaled(op, factor=1.5):
    def wrong(*inputs):
        right = rg.OPS[op](*inputs)
        return factor * right - rg.stop_gradient((factor - 1) * right)

    return wrong


class RefusesBackwardOfSin(Planted):
    def __init__(self):
        super().__init__()
        self.ops = {**rg.OPS, "sin": lambda x: rg.custom_vjp(rg.sin, self.refuse)(x)[0]}

    @staticmethod
    def refuse(*_):
        raise gradspec.Unsupported("no backward")

    static = gradspec.Backend.static


class TwoWrongControls(Planted):
    """divide and pow are wrong in every mode, and sin only when it is compiled."""

    def __init__(self):
        super().__init__()
        self.ops = {**rg.OPS, "divide": _scaled("divide"), "pow": _scaled("pow")}
        self.ops["sin"] = lambda x: _scaled("sin")(x) if rg.is_tracing() else rg.sin(x)


class WrongProduct(Planted):
    def __init__(self):
        super().__init__()
        self.ops = {**rg.OPS, "multiply": _scaled("multiply")}
