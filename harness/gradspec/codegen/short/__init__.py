"""Write a failed case as the few lines that a maintainer would write for a bug report."""
