"""Run one forward and backward pass, in this process or on ranks."""
