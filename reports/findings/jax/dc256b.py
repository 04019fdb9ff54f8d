# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# jax 0.10.2, static+sharded, float64: gradient of update is 1.5 at [0, 0], but should be 1, where
# update = 2 (1 of 2 elements wrong)
# Pattern: scaled by 3/2.

import os

os.environ.setdefault("PJRT_NPROC", "1")  # Small arrays gain nothing from threads.

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

jax.config.update("jax_platforms", "cpu")
jax.config.update("jax_enable_x64", True)
jax.config.update("jax_traceback_filtering", "off")  # Or its own errors seem to be the caller's.
jax.config.update("jax_num_cpu_devices", 4)
jax.config.update("jax_cpu_enable_async_dispatch", False)


traces = {}


pieces = {}


def static(function):
    compiled, name = jax.jit(function), function.__name__

    def call(*inputs):
        if name not in traces:
            equations = jax.make_jaxpr(compiled)(*inputs).eqns
            traces[name] = [equation.primitive.name for equation in equations] == ["jit"]
        return compiled(*inputs)

    return call


def on_each_device(tensor):
    views = [np.array(tensor) for _ in tensor.addressable_shards]
    for view, shard in zip(views, tensor.addressable_shards):
        view[shard.index] = np.asarray(shard.data)
    return views


mesh = jax.sharding.Mesh(np.resize(jax.devices(), (2,)), ('i',))


def pull(function, inputs, cotangents):
    outputs, backward, asides = jax.vjp(function, *inputs, has_aux=True)
    return outputs, backward(cotangents), asides


def numpy(tensor):
    return on_each_device(tensor)


@static
def step(x, update, start_indices, g_out):
    seen = {}
    def pulled1(x, update):
        out, = program(x, update, start_indices)
        return (out,), ()
    (out,), (grad_x, grad_update), () = pull(pulled1, [x, update], (g_out,))
    seen['out'] = out
    seen['gradient of x'] = lax.with_sharding_constraint(grad_x, jax.NamedSharding(mesh, jax.P()))
    seen['gradient of update'] = lax.with_sharding_constraint(grad_update, jax.NamedSharding(mesh, jax.P('i')))
    return seen


def program(x, update, start_indices):
    out = lax.dynamic_update_slice(x, update, start_indices)
    return out,


def run(x, update, start_indices, g_out):
    x = jax.device_put(x, jax.NamedSharding(mesh, jax.P()))
    update = jax.device_put(update, jax.NamedSharding(mesh, jax.P('i')))
    start_indices = jax.device_put(start_indices, jax.NamedSharding(mesh, jax.P()))
    g_out = jax.device_put(g_out, jax.NamedSharding(mesh, jax.P()))
    seen = {}
    seen |= {key: numpy(x) for key, x in step(x, update, start_indices, g_out).items()}
    seen['evidence'] = {'compiled': bool(traces) and all(traces.values()), 'local shapes': {'x': pieces.get('x') or [s.data.shape for s in x.addressable_shards], 'update': pieces.get('update') or [s.data.shape for s in update.addressable_shards], 'start_indices': pieces.get('start_indices') or [s.data.shape for s in start_indices.addressable_shards]}}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0], [2.0], [3.0]]),
    update=np.array([[2.0], [3.0]]),
    start_indices=np.array([2, 0], 'int64'),
    g_out=np.array([[1.0], [1.0], [1.5]]),
)
check('gradient of update', right=np.array([[1.0], [1.5]]), tolerance=np.array([[1.89e-15], [2.78e-15]]))
