"""Paddle: eager, to_static or a Program, recompute, and distributed tensors on gloo ranks."""
