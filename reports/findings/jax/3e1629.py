# jax 0.10.2: Wrong gradient in hypot, at second order, compared with finite differences.
import jax, jax.numpy as jnp
from jax.test_util import check_grads

jax.config.update('jax_platforms', 'cpu')
jax.config.update('jax_enable_x64', True)
x = jnp.float64(2.0)
y = jnp.float64(-2.0)
f = jnp.hypot
check_grads(f, (x, y), order=2, modes=['rev'], eps=1e-06)
