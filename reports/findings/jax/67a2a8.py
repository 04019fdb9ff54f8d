# jax 0.10.2: Wrong gradient in i0, compared with finite differences.
import jax, jax.numpy as jnp
from jax.test_util import check_grads

jax.config.update('jax_platforms', 'cpu')
jax.config.update('jax_enable_x64', True)
x = jnp.float64(0.0)
f = jax.scipy.special.i0
check_grads(f, (x,), order=1, modes=['rev'], eps=1e-06)
