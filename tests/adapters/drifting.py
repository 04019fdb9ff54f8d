"""Backends that change between two runs. DRIFT in the environment says how."""

import os
import time

import numpy as np

import gradspec
import refgrad as rg
from gradspec.backends.reference import Reference

DRIFT = os.environ.get("DRIFT", "").split(",")


def refusing(op, refuses):
    def call(x, **options):
        if refuses(x, **options):
            raise gradspec.Unsupported("not any more")
        return rg.OPS[op](x, **options)

    return call


def sum_without_keepdims(x, *, axis=None):
    return rg.OPS["sum"](x, axis=axis)


class Coverage(Reference):
    name = "drifting"

    def __init__(self):
        super().__init__()
        refusals = {
            "op": ("tanh", lambda x: True),
            "rank": ("tanh", lambda x: len(x.shape) == 3),
            "option": ("sum", lambda x, **options: options["keepdims"]),
        }
        self.ops = {**rg.OPS, **({"sum": sum_without_keepdims} if "signature" in DRIFT else {})}
        self.ops |= {op: refusing(op, test) for key, (op, test) in refusals.items() if key in DRIFT}

    if "dtype" in DRIFT:
        dtypes = ("float32",)
    if "mode" in DRIFT:
        static = gradspec.Backend.static
    if "second" in DRIFT:
        grad = gradspec.Backend.grad
    if "checkpoint" in DRIFT:

        def recompute(self, fn):
            return fn


def altered(op, forward=None, backward=None):
    """`forward(out, *inputs)` edits the result, and `backward(grads, *inputs)` the gradients."""

    def call(*given, **options):
        places = [n for n, x in enumerate(given) if isinstance(x, rg.Tensor)]

        def filled(tensors):
            own = dict(zip(places, tensors, strict=True))
            return [own.get(n, x) for n, x in enumerate(given)]

        def right(*tensors):
            return rg.OPS[op](*filled(tensors), **options)

        def result(*tensors):
            out, arrays = right(*tensors), filled([x.numpy() for x in tensors])
            return rg.tensor(forward(out.numpy(), *arrays), out.dtype) if forward else out

        def rule(tensors, _, cotangents):
            gradients = rg.vjp(right, tensors, cotangents)[1]
            arrays = filled([x.numpy() for x in tensors])
            wrong = (backward or (lambda g, *_: g))(filled([g.numpy() for g in gradients]), *arrays)
            return [rg.tensor(wrong[n], given[n].dtype) for n in places]

        return rg.custom_vjp(result, rule)(*(given[n] for n in places))[0]

    return {op: call}


def tanh_times(factor, op="tanh"):
    return altered(op, backward=lambda g, x: [g[0] * factor(x)])


def pow_with_nan(where):
    def backward(g, x, y):
        hit = np.asarray(where(np.asarray(x), np.asarray(y)), float)
        if np.ndim(x) < hit.ndim or np.shape(x) != hit.shape:
            hit = hit.sum(tuple(range(hit.ndim - np.ndim(x))))
            hit = hit.sum(
                tuple(n for n, size in enumerate(np.shape(x)) if size == 1), keepdims=True
            )
        return [np.where(hit > 0, np.nan, g[0]), g[1]]

    return altered("pow", backward=backward)


def pad_doubled(*modes):
    def pad(x, **options):
        doubled = x + (x - rg.stop_gradient(x))
        return rg.OPS["pad"](doubled if options["mode"] in modes else x, **options)

    return {"pad": pad}


def nan_where(holds):
    return tanh_times(lambda x: np.where(holds(x), np.nan, 1))


def segfault():
    os.kill(os.getpid(), 11)


def fail(text):
    raise RuntimeError(text)


FAULTS = {
    "none": {},
    "slight": tanh_times(lambda x: 1.001),
    "twice as slight": tanh_times(lambda x: 1.002),
    "negated": tanh_times(lambda x: -1),
    "doubled": tanh_times(lambda x: 2),
    "slight or negated": tanh_times(lambda x: np.where(x < -1, -1, 1.001)),
    "doubled or negated": tanh_times(lambda x: np.where(x > 2.2, -1, 2)),
    "dropped": tanh_times(lambda x: 0),
    "far off": tanh_times(lambda x: 2 + np.cos(np.nan_to_num(x))),
    "doubled if long": tanh_times(lambda x: 2 if x.size > 6 else 1),
    "reflect": pad_doubled("reflect"),
    "reflect and replicate": pad_doubled("reflect", "replicate"),
    "varying": tanh_times(lambda x: 1 + 1e-3 * np.cos(np.nan_to_num(x))),
    "varying or negated": tanh_times(
        lambda x: np.where(x < -1, -1, 1 + 1e-3 * np.cos(np.nan_to_num(x)))
    ),
    "doubled in float32": tanh_times(lambda x: 2 if x.dtype == "float32" else 1),
    "nan at 0 ** 0": pow_with_nan(lambda x, y: (x == 0) & (y == 0)),
    "nan at 0 ** y": pow_with_nan(lambda x, y: (x == 0) & (y >= 0)),
    "nan at 0 ** 0 and 0 ** 2": pow_with_nan(lambda x, y: (x == 0) & ((y == 0) | (y == 2))),
    "nan above": nan_where(lambda x: x > 30),
    "nan above and below": nan_where(lambda x: np.abs(x) > 30),
    "nan above and at zero": nan_where(lambda x: (x > 30) | (x == 0)),
    "first input": altered("hypot", backward=lambda g, x, y: [2 * g[0], g[1]]),
    "both inputs": altered("hypot", backward=lambda g, x, y: [2 * g[0], 2 * g[1]]),
    "result": altered("tanh", forward=lambda out, x: out * 1.001),
    "result and gradient": altered("tanh", lambda out, x: out * 1.001, lambda g, x: [-g[0]]),
    "raises": tanh_times(lambda x: fail("no kernel") if (x == 0).any() else 1),
    "raises more": tanh_times(
        lambda x: fail("no kernel") if (x == 0).any() else fail("too big") if (x > 30).any() else 1
    ),
    "crash if long": tanh_times(lambda x: segfault() if x.size > 5 else 1),
    "crash or doubled": tanh_times(lambda x: segfault() if x.size > 5 else 2),
    "hang": tanh_times(lambda x: time.sleep(600)),
}


class Faults(Reference):
    name = "drifting"
    jvp, grad = gradspec.Backend.jvp, gradspec.Backend.grad

    def __init__(self):
        super().__init__()
        self.ops = {**rg.OPS, **FAULTS.get(DRIFT[0], {})}

    def version(self):
        return os.environ.get("DRIFT_VERSION", "1.0")

    def static(self, fn):
        if DRIFT == ["static crashes"]:
            segfault()
        if DRIFT != ["static doubles"]:
            return super().static(fn)

        def doubling(*inputs):
            return fn(*(x + (x - rg.stop_gradient(x)) for x in inputs))

        return super().static(doubling)


class ForwardMode(Reference):
    """Its tanh is slightly wrong, and in forward mode perhaps negated."""

    name = "drifting"

    def __init__(self):
        super().__init__()
        self.factor = 1.001
        self.ops = {**rg.OPS, "tanh": self.tanh}

    def tanh(self, x):
        y = rg.tanh(x)
        return y + (self.factor - 1) * (y - rg.stop_gradient(y))

    def jvp(self, *arguments):
        self.factor = -1.0 if DRIFT == ["negated"] else 1.001
        try:
            return super().jvp(*arguments)
        finally:
            self.factor = 1.001
