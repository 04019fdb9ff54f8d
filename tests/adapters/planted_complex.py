"""Backends with a mistake that only complex numbers show, and one in JAX's convention."""

import numpy as np

import refgrad as rg
from gradspec.audit.mutators import without_conjugate
from gradspec.backends.reference import Reference
from planted import broken
from refgrad.primitives.parts import conjugate


def _sin(x):
    return without_conjugate(rg.sin, x) if broken() else rg.sin(x)


class ConjugateForgotten(Reference):
    ops = {**rg.OPS, "sin": _sin}  # noqa: RUF012


class AlwaysDoubled(Reference):
    """Its mistake shows on real input too."""

    ops = {**rg.OPS, "sin": lambda x: 2 * rg.sin(x) - rg.stop_gradient(rg.sin(x))}  # noqa: RUF012


def _conjugates(tensors):
    return [None if x is None else conjugate(x) for x in tensors]


class Undeclared(Reference):
    """It follows JAX's convention, and does not say so."""

    def vjp(self, fn, inputs, cotangents):
        outputs, found = super().vjp(fn, inputs, _conjugates(cotangents))
        return outputs, _conjugates(found)

    def grad(self, fn, inputs, cotangents):
        return _conjugates(super().grad(fn, inputs, _conjugates(cotangents)))

    def pullback(self, fn, inputs, cotangents):
        outputs, found = super().pullback(fn, inputs, _conjugates(cotangents))
        return outputs, _conjugates(found)


class LikeJax(Undeclared):
    complex_convention = "jax"


class LikeJaxButWrong(LikeJax):
    ops = ConjugateForgotten.ops


def _on_the_cut(side):
    def sqrt(x):
        is_on_cut = (x.numpy().imag == 0) & (x.numpy().real < 0)
        return rg.sqrt(x) * np.where(is_on_cut, side, 1)

    return {**rg.OPS, "sqrt": sqrt}


class BelowTheCut(Reference):
    ops = _on_the_cut(-1)


class OffTheCut(Reference):
    """On the cut, it gives the value of neither side."""

    ops = _on_the_cut(0.5)
