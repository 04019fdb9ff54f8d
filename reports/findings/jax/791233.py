# jax 0.10.2: NaN or infinity in the gradient of pow.
import jax, jax.numpy as jnp, numpy as np

jax.config.update('jax_platforms', 'cpu')
x = jnp.float32(0.0)
y = jnp.float32(0.0)
f = lambda x, y: x ** y
grad_x = jax.grad(f)(x, y)
np.testing.assert_allclose(grad_x, 0.0, rtol=0, atol=1e-29)
