# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# jax 0.10.2, static+sharded, float64: it raised JaxRuntimeError: INTERNAL: during context [hlo
# verifier]: Expected instruction to have shape equal to f64[2], actual shape is f64[1]: %mul.4 =
# f64[1]{0} multiply(%dynamic-slice.1, %div.4),
# metadata={op_name="jit(step)/transpose(jvp(jvp()))/mul" stack_frame_id=14}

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
    seen = {}
    def pulled1(x):
        out, = program(x)
        return (out,), ()
    (out,), (grad_x,), () = pull(pulled1, [x], (g_out,))
    seen['out'] = out
    seen['gradient of x'] = lax.with_sharding_constraint(grad_x, jax.NamedSharding(mesh, jax.P('i')))
    return seen


def program(x):
    out = lax.cummax(x, 0)
    return out,


def run(x, g_out):
    x = jax.device_put(x, jax.NamedSharding(mesh, jax.P('i')))
    g_out = jax.device_put(g_out, jax.NamedSharding(mesh, jax.P()))
    seen = {}
    seen |= {key: numpy(x) for key, x in step(x, g_out).items()}
    seen['evidence'] = {'compiled': bool(traces) and all(traces.values()), 'local shapes': {'x': pieces.get('x') or [s.data.shape for s in x.addressable_shards]}}
    return seen


results = run(
    x=np.array([1.0, 2.0]),
    g_out=np.array([1.0, 1.0]),
)
