"""What one run of a training step leaves behind, and the parts of recording it that are shared."""
