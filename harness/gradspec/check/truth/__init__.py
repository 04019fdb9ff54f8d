"""Compute the expected values of a case, and how far rounding may move them."""
