"""Planting mistakes in the reference, to measure what a set of specs would miss."""
