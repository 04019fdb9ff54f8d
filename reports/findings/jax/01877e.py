# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# jax 0.10.2, eager, float64: out is 1.172353595, but should be 1.172353553, where query = 1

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


def pull(function, inputs, cotangents):
    outputs, backward, asides = jax.vjp(function, *inputs, has_aux=True)
    return outputs, backward(cotangents), asides


def numpy(tensor):
    return [np.array(tensor)]


def program(query, key, value):
    out = jax.nn.dot_product_attention(query.reshape(1, 1, 1, 1), key.reshape(1, 2, 1, 1), value.reshape(1, 2, 1, 1), scale=None, is_causal=False, implementation='xla').reshape(1, 1)
    return out,


def run(query, key, value, g_out):
    query = jax.device_put(query)
    key = jax.device_put(key)
    value = jax.device_put(value)
    g_out = jax.device_put(g_out)
    seen = {}
    def pulled1(query, key, value):
        out, = program(query, key, value)
        return (out,), ()
    (out,), (grad_query, grad_key, grad_value), () = pull(pulled1, [query, key, value], (g_out,))
    seen['out'] = numpy(out)
    seen['gradient of query'] = numpy(grad_query)
    seen['gradient of key'] = numpy(grad_key)
    seen['gradient of value'] = numpy(grad_value)
    seen |= {'query afterwards': numpy(query), 'key afterwards': numpy(key), 'value afterwards': numpy(value), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    query=np.array([[1.0]]),
    key=np.array([[2.0], [3.0]]),
    value=np.array([[3.0], [0.5]]),
    g_out=np.array([[1.0]]),
)
check('out', right=np.array([[1.1723535534249878]]), tolerance=np.array([[8.66e-15]]))
