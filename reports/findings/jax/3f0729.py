# jax 0.10.2: Wrong gradient in det, compared with finite differences.
import jax, jax.numpy as jnp
from jax.test_util import check_grads

jax.config.update('jax_platforms', 'cpu')
jax.config.update('jax_enable_x64', True)
x = jnp.array([[1.0, 1.0, 1.0, 0.5], [1.5, 1.0, 1.0, 0.75], [0.6, -1.0, -1.0, 7.0],
    [1.0, -1.0, -1.0, -5.5]])
f = jnp.linalg.det
check_grads(f, (x,), order=1, modes=['rev'], eps=1e-06)
