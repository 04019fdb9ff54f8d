"""The truth, the band of rounding around it, and the comparison of an observation with both."""
