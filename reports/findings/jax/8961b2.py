# jax 0.10.2: Wrong gradient in pinv, compared with finite differences.
import jax, jax.numpy as jnp
from jax.test_util import check_grads

jax.config.update('jax_platforms', 'cpu')
jax.config.update('jax_enable_x64', True)
x = jnp.array([[1.0, 2.0], [3.0, 0.5]])
f = lambda x: jnp.linalg.pinv(x, rtol=0.6)
check_grads(f, (x,), order=1, modes=['rev'], eps=1e-06)
