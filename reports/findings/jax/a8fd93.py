# jax 0.10.2: NaN or infinity in the gradient of std.
import jax, jax.numpy as jnp

jax.config.update('jax_platforms', 'cpu')
x = jnp.array([1e-19, -1e-19])
f = jnp.std
grad_x = jax.grad(f)(x)
assert jnp.isfinite(grad_x).all()
