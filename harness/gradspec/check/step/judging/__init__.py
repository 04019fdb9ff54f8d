"""Compare one run of a step with `ref`, and say what is wrong."""
