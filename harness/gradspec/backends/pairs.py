"""Hold a complex tensor as a real array of pairs, whose last axis has the two parts of an element.

A check computes only with such arrays. To it, a complex function is a real one of twice as many
numbers, which need not be holomorphic.
"""

import numpy as np

from gradspec.program.dtypes import COMPLEX_DTYPES, Array, Shape

_WITH_PARTS = {part: name for name, part in COMPLEX_DTYPES.items()}


def part_dtype(dtype: str) -> str:
    """Return the dtype of a complex dtype's parts, and any other dtype as it is."""
    return COMPLEX_DTYPES.get(dtype, dtype)


def in_precision(dtype: str, precision: str | None) -> str:
    """Return what a float dtype becomes in another precision. A complex one stays complex."""
    if not precision:
        return dtype
    return _WITH_PARTS[precision] if dtype in COMPLEX_DTYPES else precision


def as_pairs(numbers: Array) -> Array:
    return np.stack([numbers.real, numbers.imag], -1).astype(np.float64)


def as_complex(pairs: Array) -> Array:
    """`a + 1j * b` would turn an infinity into NaN, and lose the sign of a zero on a branch cut."""
    return np.array(pairs, np.float64, order="C").view(np.complex128).squeeze(-1)


def as_numbers(values: Array, dtype: str) -> Array:
    """Return the elements of the tensor with this dtype that `values` stands for."""
    return as_complex(values) if dtype in COMPLEX_DTYPES else values


def conjugated(pairs: Array) -> Array:
    return np.asarray(pairs * [1, -1])


def magnitudes(values: Array, is_complex: bool) -> Array:
    """Return the absolute values, or for both parts of a complex element its modulus."""
    return np.asarray(np.hypot(values, values[..., ::-1]) if is_complex else np.abs(values))


def in_both_parts(values: Array, is_complex: bool) -> Array:
    """Give both parts of a complex element the larger of their values, or True if one has it."""
    return np.fmax(values, values[..., ::-1]) if is_complex else values


def tensor_shape(values: Array, is_complex: bool) -> Shape:
    return values.shape[:-1] if is_complex else values.shape
