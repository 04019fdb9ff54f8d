"""Helpers for primitives that call LAPACK, so that one bad matrix cannot fail a whole batch."""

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
    """Make a primitive that maps each matrix to a result with `rank` axes.

    Its `reach`, if given, returns one number per matrix, which applies to all its elements.
    """
    layout = subscripts("__->" + "_" * rank)
    return Primitive(name, nan_unless_finite(value), [vjp], layout, arithmetic, **traits)


iterating = partial(factorising, arithmetic=Arithmetic.ITERATES)


singular_values = nan_unless_finite(lambda a: np.linalg.svdvals(a))


def distance_to_singular(a: Array) -> list[Array]:
    """Return how far every element can move without making the matrix singular."""
    return [singular_values(a).min(-1, initial=np.inf) / max(*a.shape[-2:], 1)]
