# jax 0.10.2: Loss of precision in atanh.
import jax, jax.numpy as jnp, numpy as np

jax.config.update('jax_platforms', 'cpu')
jax.config.update('jax_enable_x64', True)
x = jnp.float64(-0.4)
np.testing.assert_allclose(jnp.atanh(x), -0.4236489301936018, rtol=3e-15, atol=0)
