# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# jax 0.10.2, eager, float64: gradient of q is 0, but should be 2, where q = 0.5
# Pattern: zero.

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


def program(x, q):
    out = jnp.quantile(x, q, None, method='linear', keepdims=False)
    return out,


def run(x, q, g_out):
    x = jax.device_put(x)
    q = jax.device_put(q)
    g_out = jax.device_put(g_out)
    seen = {}
    def pulled1(x, q):
        out, = program(x, q)
        return (out,), ()
    (out,), (grad_x, grad_q), () = pull(pulled1, [x, q], (g_out,))
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(grad_x)
    seen['gradient of q'] = numpy(grad_q)
    seen |= {'x afterwards': numpy(x), 'q afterwards': numpy(q), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([1.0, 2.0, 3.0, 0.5, 1.5]),
    q=np.array([0.5]),
    g_out=np.array([1.0]),
)
check('gradient of q', right=np.array([2.0]), tolerance=np.array([1.82e-14]))
