"""For each family of ops, calls with a value from an independent source."""
