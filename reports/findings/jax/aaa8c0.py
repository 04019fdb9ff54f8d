# jax 0.10.2: Wrong gradient in eigh, multiply.
import jax, jax.numpy as jnp, numpy as np

jax.config.update('jax_platforms', 'cpu')
jax.config.update('jax_enable_x64', True)
x = jnp.array([[1.0, -1.0, 2.0], [-9.5, 0.63, 1.5], [0.25, 1.0, 0.715463]])

def f(x):
    w, v = jnp.linalg.eigh(x)
    return v * v

grad_x = jax.grad(lambda x: f(x).sum())(x)
np.testing.assert_allclose(grad_x[2, 2], 0.0, rtol=0, atol=3e-16)
