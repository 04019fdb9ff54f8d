"""tinygrad: eager, TinyJit, and tensors sharded over two devices in one process."""
