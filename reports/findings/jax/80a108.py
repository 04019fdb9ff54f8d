# jax 0.10.2: Wrong result in index_put, at second order (compiled, sharded), compared with whole
# tensors.
import jax, jax.numpy as jnp, numpy as np
from jax import lax

jax.config.update('jax_platforms', 'cpu')
jax.config.update('jax_num_cpu_devices', 2)
x = jnp.array([[1.0], [2.0], [3.0]])
indices = jnp.array([[-1]])
values = jnp.array([[2.0]])
step = lambda x, indices, values: x.at[jnp.unstack(indices)].set(values)
expected = step(x, indices, values)
mesh = jax.sharding.Mesh(jax.devices()[:2], ('i',))

def constrained(x, indices, values):
    x = lax.with_sharding_constraint(x, jax.NamedSharding(mesh, jax.P('i')))
    return step(x, indices, values)

actual = jax.jit(constrained)(x, indices, values)
np.testing.assert_allclose(actual, expected, rtol=1e-05, atol=0)
