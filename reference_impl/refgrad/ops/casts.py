"""Conversion to another dtype. No other op chooses the dtype of its result."""

from collections.abc import Callable
from typing import Any

import numpy as np

from refgrad.ops.define import choose, register
from refgrad.primitives.elementwise import convert
from refgrad.tensors import Tensor, as_tensor


def _bfloat16() -> Any:
    import ml_dtypes  # Slow to import, and seldom needed.

    return ml_dtypes.bfloat16


@register
def astype(x: Tensor, *, dtype: str) -> Tensor:
    types: dict[str, Callable[[], Any]] = {
        "float64": lambda: np.float64,
        "float32": lambda: np.float32,
        "float16": lambda: np.float16,
        "bfloat16": _bfloat16,
        "complex128": lambda: np.complex128,
        "complex64": lambda: np.complex64,
    }
    return convert(as_tensor(x), choose("astype: dtype", dtype, types)())
