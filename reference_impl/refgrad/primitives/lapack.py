"""What the factorising primitives share: calling LAPACK so that one matrix cannot fail a batch."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

import numpy as np

from refgrad.core import Arithmetic, Array, Primitive
from refgrad.sharding.layout import subscripts


def nan_unless_finite(function: Callable[..., Any]) -> Callable[..., Array]:
    @wraps(function)
    def call(a: Array, **params: Any) -> Array:
        finite = np.isfinite(a).all((-2, -1), keepdims=True)
        result = np.asarray(function(np.where(finite, a, 0), **params))
        return np.where(finite.reshape(finite.shape[: result.ndim]), result, np.nan)

    return call


def factorising(
    name: str,
    value: Callable[..., Any],
    vjp: Callable[..., Any] | None,
    rank: int,
    arithmetic: Arithmetic = Arithmetic.FACTORS,
    **traits: Any,
) -> Primitive:
    """A primitive that takes matrices whole, and gives a result of this rank for each.

    Its `reach`, if it has one, is a number for each matrix: how far every element can move.
    """
    layout = subscripts("__->" + "_" * rank)
    return Primitive(name, nan_unless_finite(value), [vjp], layout, arithmetic, **traits)


iterating = partial(factorising, arithmetic=Arithmetic.ITERATES)


singular_values = nan_unless_finite(lambda a: np.linalg.svdvals(a))


def distance_to_singular(a: Array) -> list[Array]:
    """Moving every element by this much moves the matrix by its least singular value at most."""
    return [singular_values(a).min(-1, initial=np.inf) / max(*a.shape[-2:], 1)]
