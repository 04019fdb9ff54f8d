# jax 0.10.2: Wrong gradient in digamma.
import jax, jax.numpy as jnp, numpy as np

jax.config.update('jax_platforms', 'cpu')
x = jnp.float32(-9.5)
f = jax.scipy.special.digamma
grad_x = jax.grad(f)(x)
np.testing.assert_allclose(grad_x, 9.7697, rtol=1e-05, atol=0)
