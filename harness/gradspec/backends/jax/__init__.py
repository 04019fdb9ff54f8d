"""JAX: eager, jit, checkpoint, and a mesh of CPU devices in one process."""

from gradspec.backends.declaration import BundledBackend

BACKEND = BundledBackend(
    name="jax",
    title="JAX",
    module="jax",
    tensor_source="jax.numpy.asarray({array}, {dtype!r})",
    dtype_setup={"float64": 'jax.config.update("jax_enable_x64", True)'},
)
