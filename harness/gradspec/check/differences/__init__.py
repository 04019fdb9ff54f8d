"""Verify gradients by finite differences."""
