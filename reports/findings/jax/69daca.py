# jax 0.10.2: Wrong gradient in scaled_dot_product_attention.
import jax, jax.numpy as jnp, numpy as np

jax.config.update('jax_platforms', 'cpu')
jax.config.update('jax_enable_x64', True)
query = jnp.array([[[1.0, 2.0]], [[3.0, 0.5]]])
key = jnp.array([[[-0.2, -0.2], [-0.2, -0.2]], [[-0.2, -0.2], [-0.2, -0.2]]])
value = jnp.array([[[3.0, 0.5], [1.5, 2.5]], [[-1.0, 0.75], [-0.8, 0.7]]])

def f(query, key, value):
    out = jax.nn.dot_product_attention(query.reshape(2, 1, 1, 2), key.reshape(2, 2, 1, 2),
        value.reshape(2, 2, 1, 2)).reshape(2, 1, 2)
    return out

grad_query = jax.grad(lambda query: f(query, key, value).sum())(query)
np.testing.assert_allclose(grad_query, [[[0.0, 0.0]], [[0.0, 0.0]]], rtol=0, atol=1e-14)
