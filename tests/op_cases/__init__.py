"""Calls of every op, each with an independent way to compute its value. One module per family."""
