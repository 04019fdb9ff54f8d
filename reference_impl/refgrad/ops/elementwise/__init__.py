"""Elementwise mathematics, comparisons and selection."""
