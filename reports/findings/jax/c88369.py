# jax 0.10.2: NaN or infinity in the gradient of divide.
import jax, jax.numpy as jnp

jax.config.update('jax_platforms', 'cpu')
x = jnp.float32(0.0009)
y = jnp.float32(1e-19)
f = lambda y: x / y
grad_y = jax.grad(f)(y)
assert jnp.isfinite(grad_y).all()
