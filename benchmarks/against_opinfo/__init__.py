"""Compare refgrad with PyTorch on the samples of PyTorch's OpInfo database."""
