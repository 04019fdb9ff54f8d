# jax 0.10.2: Wrong gradient in i1, at second order.
import jax, jax.numpy as jnp, numpy as np

jax.config.update('jax_platforms', 'cpu')
x = jnp.float32(0.0)
f = jax.scipy.special.i1
grad_x = jax.grad(jax.grad(f))(x)
np.testing.assert_allclose(grad_x, 0.0, rtol=0, atol=1e-29)
