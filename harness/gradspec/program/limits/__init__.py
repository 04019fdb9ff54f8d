"""Limits on the sizes and options that a spec or a saved case may ask for."""
