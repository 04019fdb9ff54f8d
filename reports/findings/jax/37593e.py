# jax 0.10.2: Wrong gradient in matmul, svd, at second order.
import jax, jax.numpy as jnp, numpy as np

jax.config.update('jax_platforms', 'cpu')
x = jnp.array([[1.0, 8.0]])

def f(x):
    u, out1, vh = jnp.linalg.svd(x, full_matrices=False)
    return u @ vh

grad_x = jax.grad(lambda x: jax.grad(lambda x: f(x).sum())(x).sum())(x)
np.testing.assert_allclose(grad_x, [[-0.03103, -0.007809]], rtol=0.0001, atol=0)
