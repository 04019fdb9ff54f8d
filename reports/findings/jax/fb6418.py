# jax 0.10.2: NaN or infinity in cdist.
import jax, jax.numpy as jnp, numpy as np

jax.config.update('jax_platforms', 'cpu')
x = jnp.array([[1.9e+19]])
y = jnp.array([[2.0]])
out = jnp.linalg.vector_norm(x[..., None, :] - y[..., None, :, :], axis=-1, ord=2.0)
np.testing.assert_allclose(out, [[1.9e+19]], rtol=1e-05, atol=0)
