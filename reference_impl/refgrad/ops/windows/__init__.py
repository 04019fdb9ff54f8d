"""Ops over sliding windows: convolution, pooling and their inverses."""
