# jax 0.10.2: NaN or infinity in the gradient of vector_norm.
import jax, jax.numpy as jnp

jax.config.update('jax_platforms', 'cpu')
x = jnp.float32(-1e-19)
f = lambda x: jnp.linalg.vector_norm(x, ord=2)
grad_x = jax.grad(f)(x)
assert jnp.isfinite(grad_x).all()
