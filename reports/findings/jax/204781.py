# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# jax 0.10.2, static+sharded, float32: second-order gradient of x is 1 at [0, 0, 8], but should be
# 6, where x = 4 (1 of 9 elements wrong)
# Pattern: scaled by 1/6 only at the last index of axis 2.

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
def step(x, weight, g_out, g_first_grad_x, g_first_grad_weight):
    x = constrained('x', x, jax.NamedSharding(mesh, jax.P(None, None, 'i')))
    seen = {}
    def pulled1(x, weight, g_out):
        def pulled2(x, weight):
            out, = program(x, weight)
            return out,
        first_grad_x, first_grad_weight = jax.vjp(pulled2, x, weight)[1]((g_out,))
        return (first_grad_x, first_grad_weight), ()
    (first_grad_x, first_grad_weight), (grad_x, grad_weight, grad_g_out), () = pull(pulled1, [x, weight, g_out], (g_first_grad_x, g_first_grad_weight,))
    out, = program(x, weight)
    seen['out'] = out
    seen['gradient of x'] = lax.with_sharding_constraint(first_grad_x, jax.NamedSharding(mesh, jax.P(None, None, 'i')))
    seen['gradient of weight'] = lax.with_sharding_constraint(first_grad_weight, jax.NamedSharding(mesh, jax.P()))
    seen['second-order gradient of x'] = lax.with_sharding_constraint(grad_x, jax.NamedSharding(mesh, jax.P(None, None, 'i')))
    seen['second-order gradient of weight'] = lax.with_sharding_constraint(grad_weight, jax.NamedSharding(mesh, jax.P()))
    seen['second-order gradient of g_out'] = lax.with_sharding_constraint(grad_g_out, jax.NamedSharding(mesh, jax.P()))
    return seen


def program(x, weight):
    out = lax.conv_general_dilated(x, weight, (1,), ((0, 0),), rhs_dilation=(2,), feature_group_count=1)
    return out,


def run(x, weight, g_out, g_first_grad_x, g_first_grad_weight):
    x = jax.device_put(x, jax.NamedSharding(mesh, jax.P()))
    weight = jax.device_put(weight, jax.NamedSharding(mesh, jax.P()))
    g_out = jax.device_put(g_out, jax.NamedSharding(mesh, jax.P()))
    g_first_grad_x = jax.device_put(g_first_grad_x, jax.NamedSharding(mesh, jax.P()))
    g_first_grad_weight = jax.device_put(g_first_grad_weight, jax.NamedSharding(mesh, jax.P()))
    seen = {}
    seen |= {key: numpy(x) for key, x in step(x, weight, g_out, g_first_grad_x, g_first_grad_weight).items()}
    seen['evidence'] = {'compiled': bool(traces) and all(traces.values()), 'local shapes': {'x': pieces.get('x') or [s.data.shape for s in x.addressable_shards], 'weight': pieces.get('weight') or [s.data.shape for s in weight.addressable_shards]}}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[[1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 0.25, 0.75, 4.0]]], 'float32'),
    weight=np.array([[[2.0]]], 'float32'),
    g_out=np.array([[[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 6.0]]], 'float32'),
    g_first_grad_x=np.array([[[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]]], 'float32'),
    g_first_grad_weight=np.array([[[1.0]]], 'float32'),
)
check('second-order gradient of x', right=np.array([[[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 6.0]]]), tolerance=np.array([[[4.31e-06, 8.14e-06, 1.12e-05, 2.98e-06, 7.08e-06, 9.98e-06, 2.01e-06, 2.87e-06, 8.77e-05]]]))
