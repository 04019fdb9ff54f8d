"""Shrink a failed case: its mode, ops, plan, options, shapes and values."""
