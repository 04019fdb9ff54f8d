# jax 0.10.2: NaN or infinity in matrix_norm.
import jax, jax.numpy as jnp, numpy as np

jax.config.update('jax_platforms', 'cpu')
x = jnp.array([[1.9e+19, 2.0]])
np.testing.assert_allclose(jnp.linalg.matrix_norm(x, ord='fro'), 1.9e+19, rtol=1e-05, atol=0)
