"""The floating-point formats under test."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import ml_dtypes
import numpy as np
from numpy.typing import ArrayLike, NDArray

from gradspec.errors import CannotRun, unknown

Array: TypeAlias = NDArray[Any]
Shape: TypeAlias = tuple[int, ...]


@dataclass(frozen=True)
class Format:
    name: str
    roundoff: float
    """The largest relative error of one rounding."""
    largest: float
    grain: float
    """The absolute error that underflow may cause."""
    carrier: str
    """The NumPy dtype in which values travel to and from a backend."""

    @property
    def is_half(self) -> bool:
        return self.roundoff > 1e-4

    def round(self, values: ArrayLike) -> Array:
        """The nearest values of this format, as float64."""
        dtype = ml_dtypes.bfloat16 if self.name == "bfloat16" else self.name
        with np.errstate(over="ignore"):
            return np.asarray(values, np.float64).astype(dtype).astype(np.float64)


# Some frameworks flush the denormals of 32-bit arithmetic, so the grain there is the smallest
# normal number. For float64 the truth underflows too, so it cannot vouch for the last stretch.
FORMATS = {
    format.name: format
    for format in (
        Format("float32", 2.0**-24, float(np.finfo(np.float32).max), 2.0**-126, "float32"),
        Format("float64", 2.0**-53, float(np.finfo(np.float64).max), 1e-200, "float64"),
        Format("float16", 2.0**-11, float(np.finfo(np.float16).max), 2.0**-24, "float16"),
        Format("bfloat16", 2.0**-8, (2 - 2.0**-7) * 2.0**127, 2.0**-126, "float32"),
    )
}
_SPELLINGS = {"fp32": "float32", "fp64": "float64", "fp16": "float16", "bf16": "bfloat16"}


def parse_dtype(text: str) -> str:
    word = text.strip().lower()
    name = _SPELLINGS.get(word, word)
    if name not in FORMATS:
        raise CannotRun(unknown("dtype", text, FORMATS))
    return name
