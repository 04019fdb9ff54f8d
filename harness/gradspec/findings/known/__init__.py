"""Read and write known-failure files."""
