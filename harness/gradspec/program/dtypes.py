"""The floating-point formats under test."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gradspec.errors import CannotRun, unknown
from gradspec.text import folded

Array: TypeAlias = NDArray[Any]
Shape: TypeAlias = tuple[int, ...]


@dataclass(frozen=True)
class Format:
    name: str
    roundoff: float
    """The largest relative error of one rounding."""
    largest: float
    smallest: float
    """The smallest normal number. Some frameworks flush smaller numbers to zero."""
    grain: float
    """The absolute error that underflow may cause."""
    carrier: str
    """The NumPy dtype in which values are sent to a backend and back."""

    @property
    def is_half(self) -> bool:
        return self.roundoff > 1e-4

    def round(self, values: ArrayLike) -> Array:
        """Round to the nearest values of this format, and return them as float64 or complex128."""
        if np.iscomplexobj(values):
            return by_parts(self.round, np.asarray(values))
        if self.name == "float64":
            return np.array(values, np.float64)
        with np.errstate(over="ignore"):
            return np.asarray(values, np.float64).astype(numpy_type(self.name)).astype(np.float64)

    def as_input(self, values: ArrayLike) -> Array:
        """Round, and replace denormals and -0 with 0, since frameworks treat those differently."""
        if np.iscomplexobj(values):
            return by_parts(self.as_input, np.asarray(values))
        rounded = self.round(values)
        return np.where(np.abs(rounded) < self.smallest, 0.0, rounded)

    def as_inputs(self, arrays: Mapping[str, Array]) -> dict[str, Array]:
        """Apply `as_input` to the float arrays, and keep the others."""
        return {k: self.as_input(x) if is_inexact(x) else x for k, x in arrays.items()}


def is_inexact(x: Any) -> bool:
    """Whether an array or a symbol holds real or complex floats."""
    return x.dtype.kind in "fc"


def by_parts(function: Callable[[Array], ArrayLike], values: Array) -> Array:
    """Apply a function of real arrays to an array, or to each of its parts if it is complex."""
    if not np.iscomplexobj(values):
        return np.asarray(function(values))
    result = np.empty(np.shape(values), np.complex128)
    result.real, result.imag = function(np.asarray(values.real)), function(np.asarray(values.imag))
    return result


def widened(values: Array) -> Array:
    """Convert to float64, or to complex128 if the values are complex."""
    return values.astype(np.complex128 if np.iscomplexobj(values) else np.float64, copy=False)


def numpy_type(name: str) -> Any:
    if name != "bfloat16":
        return name
    # Imported late, since it would add half a second to the start of every process.
    import ml_dtypes

    return ml_dtypes.bfloat16


def _format(name: str, bits: int, exponent: int, grain: float, carrier: str) -> Format:
    """Build a format from the bits of its significand and its largest exponent."""
    largest = (2 - 2.0 ** (1 - bits)) * 2.0**exponent
    return Format(name, 2.0**-bits, largest, 2.0 ** (1 - exponent), grain, carrier)


FORMATS = {
    "float32": _format("float32", 24, 127, 2.0**-126, "float32"),
    # The truth is computed in float64 and underflows too, so it is unreliable near the smallest
    # float64 numbers.
    "float64": _format("float64", 53, 1023, 1e-200, "float64"),
    # The range of float16 is short, so its `grain` is only just large enough for a band to cover
    # the denormals.
    "float16": _format("float16", 11, 15, 2.0**-17, "float16"),
    "bfloat16": _format("bfloat16", 8, 127, 2.0**-126, "float32"),
}
HALF_DTYPES = ("bfloat16", "float16")
COMPLEX_DTYPES = {"complex64": "float32", "complex128": "float64"}
DTYPES = (*FORMATS, *COMPLEX_DTYPES)
"""Every dtype that can be under test."""
WHOLE_DTYPES = ("int64", "int32", "bool")
"""The dtypes in which a float input of whole numbers may be passed."""
_SHORT = {
    "float64": ("fp64", "f64", "double"),
    "float32": ("fp32", "f32", "single"),
    "float16": ("fp16", "f16", "half"),
    "bfloat16": ("bf16",),
    "complex64": ("c64", "cfloat"),
    "complex128": ("c128", "cdouble"),
}
_PREFIXES = ("", "np.", "numpy.", "torch.", "jnp.", "paddle.")
DTYPE_SPELLINGS = {
    spelling: name
    for name in DTYPES
    for spelling in (*_SHORT[name], *(prefix + name for prefix in _PREFIXES))
}
"""`float` is left out, since it means float64 in NumPy and float32 in PyTorch."""
_DTYPE_WORD = re.compile(
    r"(?i)\b(c10::)?(complex(?:float|double)?|b?float|u?int|half|double|long|bool|f(?=\d))\d*\b"
)


def is_complex_dtype(dtype: str) -> bool:
    return dtype in COMPLEX_DTYPES


def real_dtype(dtype: str) -> str:
    """Return the dtype of the real part."""
    return COMPLEX_DTYPES.get(dtype, dtype)


def complex_dtype(dtype: str) -> str:
    """Return the narrowest complex dtype that holds this one."""
    return "complex128" if real_dtype(dtype) == "float64" else "complex64"


def format_of(dtype: str) -> Format:
    return FORMATS[real_dtype(dtype)]


def coarsest(dtypes: Iterable[str]) -> Format:
    """Return a format with the narrowest range and the largest rounding error of these dtypes."""
    formats = [format_of(dtype) for dtype in dtypes]
    return replace(
        max(formats, key=lambda format: format.roundoff),
        largest=min(format.largest for format in formats),
        smallest=max(format.smallest for format in formats),
        grain=max(format.grain for format in formats),
    )


def without_dtypes(message: str) -> str:
    """Remove the names of dtypes from an error, since one fault shows with any pair of them."""
    return _DTYPE_WORD.sub("", message)


def parse_dtype(text: str) -> str:
    if folded(text) not in DTYPE_SPELLINGS:
        raise CannotRun(unknown("dtype", text, DTYPES))
    return DTYPE_SPELLINGS[folded(text)]
