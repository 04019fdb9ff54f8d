"""The conjugate transpose."""

from refgrad.primitives.structure import transpose

adjoint = transpose
"""Stands wherever a formula for complex matrices needs the conjugate of the transpose."""
