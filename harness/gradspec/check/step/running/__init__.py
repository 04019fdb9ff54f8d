"""Run a step once, in the caller's process or on ranks."""
