"""The floating-point formats under test."""

from collections.abc import Iterable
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
    """The smallest normal number. Some frameworks flush what lies below it to zero."""
    grain: float
    """The absolute error that underflow may cause."""
    carrier: str
    """The NumPy dtype in which values travel to and from a backend."""

    @property
    def is_half(self) -> bool:
        return self.roundoff > 1e-4

    def round(self, values: ArrayLike) -> Array:
        """The nearest values of this format, as float64."""
        if self.name == "float64":
            return np.array(values, np.float64)
        with np.errstate(over="ignore"):
            return np.asarray(values, np.float64).astype(numpy_type(self.name)).astype(np.float64)

    def as_input(self, values: ArrayLike) -> Array:
        """Rounded, and without denormals or -0, which not every framework would read alike."""
        rounded = self.round(values)
        return np.where(np.abs(rounded) < self.smallest, 0.0, rounded)


def numpy_type(name: str) -> Any:
    if name != "bfloat16":
        return name
    import ml_dtypes  # It takes half a second to load, in every process of a run.

    return ml_dtypes.bfloat16


def _format(name: str, bits: int, exponent: int, grain: float, carrier: str) -> Format:
    """From the bits of the significand and the largest exponent."""
    largest = (2 - 2.0 ** (1 - bits)) * 2.0**exponent
    return Format(name, 2.0**-bits, largest, 2.0 ** (1 - exponent), grain, carrier)


FORMATS = {
    "float32": _format("float32", 24, 127, 2.0**-126, "float32"),
    # The truth is a float64 and underflows too, so it cannot vouch for the last stretch.
    "float64": _format("float64", 53, 1023, 1e-200, "float64"),
    # The range is so short that the grain is kept to what lets a band cover the denormals.
    "float16": _format("float16", 11, 15, 2.0**-17, "float16"),
    "bfloat16": _format("bfloat16", 8, 127, 2.0**-126, "float32"),
}
_SHORT = {
    "float64": ("fp64", "f64", "double"),
    "float32": ("fp32", "f32", "single"),
    "float16": ("fp16", "f16", "half"),
    "bfloat16": ("bf16",),
}
_PREFIXES = ("", "np.", "numpy.", "torch.", "jnp.", "paddle.")
DTYPE_SPELLINGS = {
    spelling: name
    for name in FORMATS
    for spelling in (*_SHORT[name], *(prefix + name for prefix in _PREFIXES))
}
"""Without `float`, which NumPy and PyTorch read differently."""


def coarsest(dtypes: Iterable[str]) -> Format:
    """A format whose values, and whose errors, fit all of these."""
    formats = [FORMATS[dtype] for dtype in dtypes]
    return replace(
        max(formats, key=lambda format: format.roundoff),
        largest=min(format.largest for format in formats),
        smallest=max(format.smallest for format in formats),
        grain=max(format.grain for format in formats),
    )


def parse_dtype(text: str) -> str:
    if folded(text) not in DTYPE_SPELLINGS:
        raise CannotRun(unknown("dtype", text, FORMATS))
    return DTYPE_SPELLINGS[folded(text)]
