"""Draw cases. Hypothesis draws the structures, and NumPy fills the arrays from a seed."""
