# jax 0.10.2: Wrong result in dynamic_update_slice (sharded), compared with whole tensors.
import jax, jax.numpy as jnp, numpy as np
from jax import lax

jax.config.update('jax_platforms', 'cpu')
jax.config.update('jax_num_cpu_devices', 2)
jax.config.update('jax_enable_x64', True)
x = jnp.array([[[[1.0, 2.0]]]])
update = jnp.array([[[[-2.0]]]])
start_indices = jnp.array([-10, 2, -8, 4])
step = lambda x, update, start_indices: lax.dynamic_update_slice(x, update, start_indices)
expected = step(x, update, start_indices)
mesh = jax.sharding.Mesh(jax.devices()[:2], ('i',))
x = jax.device_put(x, jax.NamedSharding(mesh, jax.P(None, None, None, 'i')))
actual = step(x, update, start_indices)
np.testing.assert_allclose(actual, expected)
