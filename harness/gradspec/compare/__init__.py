"""Compare an observed tensor with its expected value, and describe the difference."""
