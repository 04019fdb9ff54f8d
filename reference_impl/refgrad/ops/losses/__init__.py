"""Losses, and the distances that they use."""
