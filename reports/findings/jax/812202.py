# jax 0.10.2: NaN or infinity in the gradient of eigh.
import jax, jax.numpy as jnp

jax.config.update('jax_platforms', 'cpu')
x = jnp.array([[1.0, 2.0], [40000000.0, 0.5]])

def f(x):
    out0, out1 = jnp.linalg.eigh(x)
    return out1

grad_x = jax.grad(lambda x: f(x).sum())(x)
assert jnp.isfinite(grad_x).all()
