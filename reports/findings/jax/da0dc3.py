# jax 0.10.2: Loss of precision in xlog1py.
import jax, jax.numpy as jnp, numpy as np

jax.config.update('jax_platforms', 'cpu')
jax.config.update('jax_enable_x64', True)
x = jnp.float64(1.0)
y = jnp.float64(-0.4)
np.testing.assert_allclose(jax.scipy.special.xlog1py(x, y), -0.5108256237659907, rtol=3e-15, atol=0)
