# jax 0.10.2: Wrong gradient in lgamma, at second order.
import jax, jax.numpy as jnp, numpy as np
from jax import lax

jax.config.update('jax_platforms', 'cpu')
x = jnp.float32(-9.36)
f = lax.lgamma
grad_x = jax.grad(jax.grad(f))(x)
np.testing.assert_allclose(grad_x, 11.9537, rtol=0.0001, atol=0)
