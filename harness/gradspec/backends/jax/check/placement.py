"""Put new arrays where the caller's example is."""

from typing import Any

import jax

from gradspec.program.dtypes import Array


def _is_concrete(node: Any) -> bool:
    return isinstance(node, jax.Array) and not isinstance(node, jax.core.Tracer)


def device_of(node: Any) -> Any:
    """Return a device on which JAX computes with `node`. Only a committed array chooses it."""
    if _is_concrete(node) and node.committed:
        return min(node.devices(), key=lambda device: device.id)
    default = jax.config.jax_default_device  # A device, the name of a platform, or None.
    return default if isinstance(default, jax.Device) else jax.local_devices(backend=default)[0]


def placed_like(values: Array, like: Any) -> Any:
    """Keep the devices of `like`, its commitment to them, and its sharding if that fits."""
    if not _is_concrete(like):
        return jax.device_put(values)
    if not like.committed:
        with jax.default_device(*like.devices()):
            return jax.device_put(values)
    sharding = like.sharding
    if isinstance(sharding, jax.NamedSharding) and not _fits(sharding, values):
        sharding = jax.NamedSharding(sharding.mesh, jax.P())
    return jax.device_put(values, sharding)


def _fits(sharding: Any, values: Array) -> bool:
    if len(sharding.spec) > values.ndim:
        return False
    try:
        sharding.shard_shape(values.shape)
    except ValueError:  # JAX has no unequal shards.
        return False
    return True
