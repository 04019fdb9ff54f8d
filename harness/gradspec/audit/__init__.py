"""Mutation testing: plant bugs (mutants) in the reference, and find those that the specs miss."""
