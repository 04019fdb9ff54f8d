# jax 0.10.2: Wrong gradient in ldexp, compared with finite differences.
import jax, jax.numpy as jnp
from jax.test_util import check_grads

jax.config.update('jax_platforms', 'cpu')
jax.config.update('jax_enable_x64', True)
x = jnp.array([[[1.0, 2.0], [3.0, 0.5]], [[1.5, 0.0], [0.25, 0.75]]])
exponent = jnp.array([[[-3, 0], [2, 2]], [[-3, 3], [-3, -1]]])
f = lambda x: jnp.ldexp(x, exponent)
check_grads(f, (x,), order=1, modes=['rev'], eps=1e-06)
