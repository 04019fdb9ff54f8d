"""Say what the wrong elements of a tensor have in common, which often points to the mistake."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import partial

import numpy as np

from gradspec.program.dtypes import Array, is_inexact
from gradspec.program.numbers import input_text

_ALIKE = 0.02
"""Two errors count as equal if they differ by at most this fraction."""
_BLOCKS = (128, 64, 32, 16, 8, 4)
_LARGE = 8
_TINY = 1e-3


def pattern(
    observed: Array, truth: Array, misses: Array, inputs: Mapping[str, Array], ranks: int = 1
) -> str | None:
    """Say how and where the elements in the mask `misses` are wrong, or return None.

    `inputs` are the tensors that the wrong one was computed from, by name.
    """
    with np.errstate(all="ignore"):
        how = _how(observed, truth, misses, ranks)
        where = next(_where(misses, inputs), None)
    return " ".join(filter(None, [how or (where and "wrong"), where])) or None


def ranks_factor(observed: Array, truth: Array, misses: Array, ranks: int) -> float | None:
    """Return the number of ranks or its reciprocal, if all wrong elements are scaled by it."""
    factors = (ranks, 1 / ranks) if ranks > 1 else ()
    return next(
        (f for f in factors if np.allclose(observed[misses], f * truth[misses], _ALIKE, 0)), None
    )


def _how(observed: Array, truth: Array, misses: Array, ranks: int) -> str | None:
    wrong, right = observed[misses], truth[misses]
    if not np.isfinite(wrong).any():
        return "NaN" if np.isnan(wrong).all() else "infinite" if np.isinf(wrong).all() else None
    if not np.isfinite(wrong).all():
        return None
    if not wrong.any():
        return "zero"
    errors = wrong - right
    if np.iscomplexobj(right):
        close = partial(np.allclose, wrong, rtol=0, atol=_ALIKE * np.abs(errors).min())
        forms = {"the conjugate": right.conj(), "the real part": right.real}
        if found := next((name for name, form in forms.items() if close(form)), None):
            return f"{found} of the right number"
    ratios = wrong / right
    is_real = np.all(np.abs(ratios.imag) <= _ALIKE * np.abs(ratios - 1))
    if is_real and _is_constant(errors / right) and (scaling := _scaling(ratios.real, ranks)):
        return scaling
    if wrong.size > 1 and _is_constant(errors):
        return f"off by {errors[0]:.6g}"
    moved = np.sort(observed, None) - np.sort(truth, None)
    if wrong.size > 1 and np.abs(moved).max() <= _ALIKE * np.abs(errors).min():
        return "the right numbers in the wrong places"
    return None


def _is_constant(errors: Array) -> bool:
    return bool(np.all(np.abs(errors - errors[0]) <= _ALIKE * abs(errors[0])))


def _scaling(ratios: Array, ranks: int) -> str | None:
    """Describe a common factor. For a single element, only a simple fraction means anything."""
    ratio = float(np.median(ratios))
    plain = Fraction(ratio).limit_denominator(8)
    is_plain = 0 < abs(plain.numerator) <= 16 and abs(ratio - plain) <= 1e-3 * abs(ratio - 1)
    if is_plain and plain == -1:
        return "of the wrong sign"
    if is_plain and ranks > 1 and ranks in (plain, 1 / plain):
        return f"{'scaled' if plain > 1 else 'divided'} by {ranks}, the number of ranks"
    if is_plain:
        return f"scaled by {plain}"
    if ratios.size == 1:
        return None
    if abs(ratio - 1) < 1e-3:
        return f"scaled by 1 {'+' if ratio > 1 else '-'} {abs(ratio - 1):.2g}"
    return f"scaled by {ratio:.4g}"


def _where(misses: Array, inputs: Mapping[str, Array]) -> Iterator[str]:
    """Yield conditions that hold for the wrong elements and for no others."""
    floats = {name: x for name, x in inputs.items() if is_inexact(x) and x.size}
    aligned = {name: x for name, x in floats.items() if x.shape == misses.shape}
    for name, x in aligned.items():
        for condition, holds in _conditions(x, misses):
            if np.array_equal(holds, misses):
                yield f"where {name} {condition}"
    if misses.all():
        return
    for axis, size in enumerate(misses.shape):
        along = np.flatnonzero(np.moveaxis(misses, axis, 0).reshape(size, -1).any(1))
        for block in _BLOCKS:
            if size > block and size % block > 1 and along[0] == size - size % block < along[-1]:
                yield f"only past the last multiple of {block} along axis {axis}"
        if size > 2 and along.tolist() in ([0], [size - 1]):
            yield f"only at the {'last' if along[0] else 'first'} index of axis {axis}"


def _conditions(x: Array, misses: Array) -> Iterator[tuple[str, Array]]:
    wrong = x[misses]
    yield "is 0", x == 0
    if np.iscomplexobj(x):
        yield from (("is real", x.imag == 0), ("is imaginary", x.real == 0))
        x, wrong = np.abs(x), np.abs(wrong)
    elif wrong.min() > _LARGE:
        yield f"is {input_text(wrong.min())} or more", x >= wrong.min()
    if wrong.max() < -_LARGE:
        yield f"is {input_text(wrong.max())} or less", x <= wrong.max()
    if (size := np.abs(wrong).min()) > _LARGE:
        yield f"is {input_text(size)} or more in size", np.abs(x) >= size
    if 0 < (size := np.abs(wrong).max()) < _TINY:
        yield f"is {input_text(size)} or less in size", np.abs(x) <= size
    # A few elements share a sign by chance.
    if min(wrong.size, x.size - wrong.size) > 2:
        yield "is negative", x < 0
        yield "is positive", x > 0
