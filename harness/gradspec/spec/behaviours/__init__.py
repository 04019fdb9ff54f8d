"""Turn a behaviour spec into a script."""
