"""Make more inputs from the caller's example."""
