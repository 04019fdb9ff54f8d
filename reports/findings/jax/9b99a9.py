# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# jax 0.10.2, static+sharded, float64: the process was killed by signal 6 (Aborted)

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
            found = [(e.primitive.name, e.params.get("name")) for e in equations]
            traces[name] = found == [("jit", name)]
        return compiled(*inputs)

    return call


def constrained(name, tensor, sharding):
    def note(chosen):
        counts = [1] * tensor.ndim
        for axis, count in zip(layout(chosen)["placements"], mesh.devices.shape):
            if axis != "replicate":
                counts[axis] *= count
        pieces[name] = [[-(-size // count) for size, count in zip(tensor.shape, counts)]]

    tensor = lax.with_sharding_constraint(tensor, sharding)
    jax.debug.inspect_array_sharding(tensor, callback=note)
    return tensor


def layout(sharding):
    if not isinstance(sharding, jax.NamedSharding):
        return None
    groups = [(part,) if isinstance(part, str) else part or () for part in sharding.spec]
    axes = {name: axis for axis, group in enumerate(groups) for name in group}
    placements = [axes.get(name, "replicate") for name in sharding.mesh.axis_names]
    return {"mesh": list(sharding.mesh.devices.shape), "placements": placements}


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
def step(x, g_out):
    x = constrained('x', x, jax.NamedSharding(mesh, jax.P('i')))
    seen = {}
    def pulled1(x):
        out, = program(x)
        return (out,), ()
    (out,), (grad_x,), () = pull(pulled1, [x], (g_out,))
    seen['out'] = out
    seen['gradient of x'] = lax.with_sharding_constraint(grad_x, jax.NamedSharding(mesh, jax.P('i')))
    return seen


def program(x):
    out = jnp.quantile(x, 0.5, 0, method='lower', keepdims=False)
    return out,


def run(x, g_out):
    x = jax.device_put(x, jax.NamedSharding(mesh, jax.P()))
    g_out = jax.device_put(g_out, jax.NamedSharding(mesh, jax.P()))
    seen = {}
    seen |= {key: numpy(x) for key, x in step(x, g_out).items()}
    seen['evidence'] = {'compiled': bool(traces) and all(traces.values()), 'local shapes': {'x': pieces.get('x') or [s.data.shape for s in x.addressable_shards]}}
    return seen


results = run(
    x=np.array([[1.0, 2.0], [3.0, 0.5], [1.5, 2.5]]),
    g_out=np.array([1.0, 1.0]),
)
