"""JAX: eager, jit, checkpoint, and a mesh of CPU devices in one process."""
