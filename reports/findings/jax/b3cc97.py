# jax 0.10.2: NaN or infinity in std.
import jax, jax.numpy as jnp, numpy as np

jax.config.update('jax_platforms', 'cpu')
x = jnp.array([1.0, 3e+19])
np.testing.assert_allclose(jnp.std(x), 1.5e+19, rtol=1e-05, atol=0)
