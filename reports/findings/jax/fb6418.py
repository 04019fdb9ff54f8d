# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# jax 0.10.2, eager, float32: out is inf, but should be 1e+30, where x = 1, y = -1e+30
# Pattern: infinite where y is -1e+30 or less.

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


def program(x, y):
    out = jnp.linalg.vector_norm(x[..., None, :] - y[..., None, :, :], axis=-1, ord=2.0)
    return out,


def run(x, y, g_out):
    x = jax.device_put(x)
    y = jax.device_put(y)
    g_out = jax.device_put(g_out)
    seen = {}
    def pulled1(x, y):
        out, = program(x, y)
        return (out,), ()
    (out,), (grad_x, grad_y), () = pull(pulled1, [x, y], (g_out,))
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(grad_x)
    seen['gradient of y'] = numpy(grad_y)
    seen |= {'x afterwards': numpy(x), 'y afterwards': numpy(y), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0]], 'float32'),
    y=np.array([[-1e+30]], 'float32'),
    g_out=np.array([[1.0]], 'float32'),
)
check('out', right=np.array([[1e+30]]), tolerance=np.array([[3.28e+24]]))
