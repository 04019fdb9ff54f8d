"""Right and wrong JAX steps. Whether each is right, and its layer, are model-labelled."""

from variants.jax_steps import one_device, sharded

VARIANTS = [*one_device.steps, *sharded.steps]
