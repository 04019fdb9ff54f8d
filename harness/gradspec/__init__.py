"""A conformance harness for automatic differentiation."""

from gradspec.backends.base import Backend, Unsupported

__all__ = ["Backend", "Unsupported"]
