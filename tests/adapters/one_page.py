"""Adapters with only the required members, over an autograd that shares nothing with refgrad."""

import numpy as np

import gradspec


class Var:
    def __init__(self, value, *parents):
        self.value, self.parents = np.asarray(value), parents

    def backward(self, g, gradients):
        gradients[self] = gradients.get(self, 0) + g
        for parent, pull in self.parents:
            parent.backward(pull(g), gradients)


def summed_to(g, shape):
    g = g.sum(tuple(range(g.ndim - len(shape))))
    return g.sum(tuple(axis for axis, size in enumerate(shape) if size == 1), keepdims=True)


def tanh(x):
    y = np.tanh(x.value)
    return Var(y, (x, lambda g: g * (1 - y * y)))


def multiply(x, y):
    return Var(
        x.value * y.value,
        (x, lambda g: summed_to(g * y.value, x.value.shape)),
        (y, lambda g: summed_to(g * x.value, y.value.shape)),
    )


def total(x, axis):
    def pull(g):
        return np.broadcast_to(g if axis is None else np.expand_dims(g, axis), x.value.shape)

    return Var(x.value.sum(axis), (x, pull))


def cos(x):
    raise gradspec.Unsupported("cos is on our list")


class Tiny(gradspec.Backend):
    name = "tiny"
    dtypes = ("float32", "float64")
    ops = {"tanh": tanh, "multiply": multiply, "sum": total, "cos": cos}  # noqa: RUF012

    def array(self, value, dtype):
        return Var(value.astype(dtype))

    def numpy(self, tensor):
        return tensor.value

    def vjp(self, fn, inputs, cotangents):
        outputs, gradients = fn(*inputs), {}
        for output, cotangent in zip(outputs, cotangents, strict=True):
            output.backward(cotangent.value, gradients)
        return outputs, [Var(gradients[x]) if x in gradients else None for x in inputs]


instance = Tiny()


class WrongSignature(Tiny):
    ops = {"sum": lambda x, dim: x}  # noqa: RUF012


class NoVjp(Tiny):
    vjp = gradspec.Backend.vjp


class ReturnsOnlyGradients(Tiny):
    def vjp(self, fn, inputs, cotangents):
        return super().vjp(fn, inputs, cotangents)[1]


class HidesItsOptions(Tiny):
    ops = {"sum": lambda *inputs, **options: total_of_all(*inputs, **options)}  # noqa: RUF012


def total_of_all(x):
    return total(x, None)


class FloatsOnly(Tiny):
    ops = {"where": lambda condition, x, y: x, "tanh": tanh}  # noqa: RUF012

    def array(self, value, dtype):
        return Var(value.astype({"float32": np.float32, "float64": np.float64}[dtype]))


def selected(x, mask):
    chosen = np.broadcast_arrays(x.value, mask.value)[1]

    def pull(g):
        spread = np.zeros(chosen.shape, g.dtype)
        spread[chosen] = g
        return summed_to(spread, x.value.shape)

    return Var(np.broadcast_to(x.value, chosen.shape)[chosen], (x, pull))


def leaky_nansum(x):
    """Its gradient reaches the NaNs too."""
    return Var(np.nansum(x.value), (x, lambda g: np.broadcast_to(g, x.value.shape)))


class SelectsNothing(Tiny):
    ops = {"masked_select": lambda x, mask: Var(selected(x, mask).value)}  # noqa: RUF012


class Selecting(Tiny):
    ops = {"masked_select": selected, "nansum": leaky_nansum}  # noqa: RUF012


class Placed(Tiny):
    """Right on the CPU, and wrong on its other device."""

    def use_device(self, device):
        if device not in ("cpu", "abacus:1"):
            raise LookupError(f"no {device} here")
        self.scale = 1 if device == "cpu" else 2

    def vjp(self, fn, inputs, cotangents):
        return super().vjp(fn, inputs, [Var(self.scale * g.value) for g in cotangents])
