# jax 0.10.2: Crash in sort (compiled, sharded).
import jax, jax.numpy as jnp
from jax import lax

jax.config.update('jax_platforms', 'cpu')
jax.config.update('jax_num_cpu_devices', 2)
jax.config.update('jax_enable_x64', True)
x = jnp.array([[1.0], [2.0], [3.0]])
g_out = jnp.ones((3, 1))

def step(x, g_out):
    f = lambda x: jnp.sort(x, -1)
    return jax.vjp(f, x)[1](g_out)[0]

mesh = jax.sharding.Mesh(jax.devices()[:2], ('i',))

def constrained(x, g_out):
    x = lax.with_sharding_constraint(x, jax.NamedSharding(mesh, jax.P('i')))
    return step(x, g_out)

print(jax.jit(constrained)(x, g_out))
