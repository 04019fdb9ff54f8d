# jax 0.10.2: Wrong gradient in pinv.
import jax, jax.numpy as jnp, numpy as np

jax.config.update('jax_platforms', 'cpu')
x = jnp.array([[[1.0, 2.0, 3.0, 0.5], [1.5, 2.5, 0.25, 0.75], [4.0, 5.0, 6.0, -7.0],
    [3.5, 0.125, -4.5, 5.5]], [[-1.0, -1.0, 2.0, -0.5], [-0.7, 0.3, 2.5, -2.0],
    [0.5, 0.3, 5.0, 2.21038], [-0.5, 0.06, 320.0, -4.5]]])
g_out = jnp.array([[[-2.0, 3.0, 0.5, 1.5], [-2.5, 0.25, 0.75, 4.0], [5.0, 6.0, 7.0, -3.5],
    [-0.125, 4.5, 5.5, 6.5]], [[-1.0, -2.0, 3.0, -0.5], [-1.5, 2.5, -0.25, -0.75],
    [2.0, -0.7, 0.4, -0.7], [0.3, 0.7, -0.4, 1.0]]])
f = lambda x: jnp.linalg.pinv(x, rtol=4 * jnp.finfo(x.dtype).eps)
grad_x = jax.vjp(f, x)[1](g_out)[0]
np.testing.assert_allclose(grad_x[1, 1, 2], 0.0296, rtol=0.01, atol=0)
