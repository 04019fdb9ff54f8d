"""A conformance harness for automatic differentiation."""

from gradspec.backends.array_api import array_api_ops
from gradspec.backends.base import Backend

# Python binds a subpackage to its parent only when it is first loaded. That happens here, so the
# function keeps the name whatever is imported later.
from gradspec.check import check
from gradspec.check.report import Mismatch, Undecided
from gradspec.check.step import check_step
from gradspec.errors import Unsupported

__all__ = [
    "Backend",
    "Mismatch",
    "Undecided",
    "Unsupported",
    "array_api_ops",
    "check",
    "check_step",
]
