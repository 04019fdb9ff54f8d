"""Ops that scale groups of elements by their size."""
