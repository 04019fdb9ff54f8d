"""Derivatives from forward values alone: refgrad's primitives in mpmath, and finite differences."""
