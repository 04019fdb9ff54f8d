"""Check a spec's formulas and examples against the reference, before any backend runs."""
