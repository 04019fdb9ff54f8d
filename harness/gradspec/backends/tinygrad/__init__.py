"""tinygrad: eager, TinyJit, and tensors sharded over two devices in one process."""

from gradspec.backends.declaration import BundledBackend

BACKEND = BundledBackend(
    name="tinygrad",
    title="tinygrad",
    module="tinygrad",
    tensor_source="tinygrad.Tensor({array}).cast({dtype!r})",
)
