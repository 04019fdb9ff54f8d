"""tinygrad: eager, TinyJit, and tensors sharded over two devices in one process."""

from gradspec.backends.declaration import BundledBackend

BACKEND = BundledBackend(
    name="tinygrad",
    title="tinygrad",
    module="tinygrad",
    # Without the clone, a 0-d array would become a constant, which has no gradient.
    tensor_source="tinygrad.Tensor({array}).cast({dtype!r}).clone(tinygrad.Device.DEFAULT)",
)
