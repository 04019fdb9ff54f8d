"""Ops: plain functions of primitives. Importing this package registers them all in `OPS`."""

from refgrad.ops import (
    activations,
    batches,
    casts,
    elementwise,
    indexing,
    layers,
    linalg,
    losses,
    rectifiers,
    reductions,
    rounding,
    shape,
    special,
    trigonometric,
    windows,
)

__all__ = [
    "activations",
    "batches",
    "casts",
    "elementwise",
    "indexing",
    "layers",
    "linalg",
    "losses",
    "rectifiers",
    "reductions",
    "rounding",
    "shape",
    "special",
    "trigonometric",
    "windows",
]
