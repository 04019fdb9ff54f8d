# jax 0.10.2: Wrong gradient in matmul, svd, at second order.
import jax, jax.numpy as jnp, numpy as np

jax.config.update('jax_platforms', 'cpu')
x = jnp.array([[21.0], [2.0]])

def f(x):
    u, out1, vh = jnp.linalg.svd(x, full_matrices=False)
    return u @ vh

grad_x = jax.grad(lambda x: jax.grad(lambda x: f(x).sum())(x).sum())(x)
np.testing.assert_allclose(grad_x, [[-0.00139634], [-0.0045665]], rtol=0.0001, atol=0)
