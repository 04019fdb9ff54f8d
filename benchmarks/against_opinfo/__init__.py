"""Running refgrad on the samples of PyTorch's OpInfo database."""
