# jax 0.10.2: Loss of precision in matrix_exp.
import jax, jax.numpy as jnp, numpy as np

jax.config.update('jax_platforms', 'cpu')
jax.config.update('jax_enable_x64', True)
x = jnp.array([[[1.0, 2.0], [3.0, 6.0]], [[1.5, 2.5], [0.25, 0.75]]])
out = jax.scipy.linalg.expm(x, max_squarings=64)
np.testing.assert_allclose(out, [[[157.519022632637, 313.03804526527],
    [469.55706789791, 940.11413579582]], [[5.64476161829, 8.721472403204],
    [0.8721472403204, 3.0283198973286]]], rtol=3e-13, atol=5e-13)
