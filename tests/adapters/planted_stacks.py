"""Backends with one mistake each, which only a stack or control flow shows. FIXED mends them."""

import numpy as np

import refgrad as rg
from gradspec import Backend
from gradspec.backends.reference import Reference
from planted import broken


def stopped(x):
    return rg.Tensor(x.value)


def _sin_with_a_flat_curvature(x):
    """The first and the second derivative are right, but the second has no history."""
    if not broken():
        return rg.sin(x)
    cos = rg.custom_vjp(rg.cos, lambda xs, _, gs: [-gs[0] * stopped(rg.sin(xs[0]))])
    return rg.custom_vjp(rg.sin, lambda xs, _, gs: [gs[0] * cos(xs[0])[0]])(x)[0]


class ThirdOrder(Reference):
    ops = {**rg.OPS, "sin": _sin_with_a_flat_curvature}  # noqa: RUF012


class BatchReversed(Reference):
    def vmap(self, fn, axes, result_axis):
        right = super().vmap(fn, axes, result_axis)
        if not broken():
            return right
        return lambda *xs: [rg.flip(y, axis=result_axis) for y in right(*xs)]


class JacobianHalved(Reference):
    def jacobians(self, fn, inputs, forward):
        return [x * (0.5 if broken() else 1) for x in super().jacobians(fn, inputs, forward)]


class CarryDetached(Reference):
    def scan(self, fn, carries, scanned, length, reverse):
        def step(carry, *slices):
            return fn(carry * 0.5 + stopped(carry) * 0.5 if broken() else carry, *slices)

        return super().scan(step, carries, scanned, length, reverse)


class OtherBranchInBackward(Reference):
    def cond(self, predicate, if_true, if_false, operands):
        right = super().cond(predicate, if_true, if_false, operands)
        if not broken():
            return right
        other = super().cond(predicate, if_false, if_true, operands)
        return [stopped(x) + (y - stopped(y)) for x, y in zip(right, other, strict=True)]


class OneStepAtLeast(Reference):
    def while_loop(self, fn, count, carries, limit):
        steps = rg.tensor(np.maximum(count.numpy(), int(broken())))
        return super().while_loop(fn, steps, carries, limit)


class RuleIgnored(Reference):
    def custom_jvp(self, forward, backward, jvp):
        if broken():
            return lambda *inputs: forward(*inputs)[0]
        return super().custom_jvp(forward, backward, jvp)


class WithoutVmap(Reference):
    vmap = Backend.vmap
