# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# jax 0.10.2, eager, float64: gradient of x is -2.22045e-16, but should be 0, where x = 1.40444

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


def program(x):
    out0, out1 = jnp.linalg.eigh(x)
    return out0, out1


def run(x, g_out1):
    x = jax.device_put(x)
    g_out1 = jax.device_put(g_out1)
    seen = {}
    def pulled1(x):
        out0, out1 = program(x)
        return (out1,), (out0,)
    (out1,), (grad_x,), (out0,) = pull(pulled1, [x], (g_out1,))
    seen['out0'] = numpy(out0)
    seen['out1'] = numpy(out1)
    seen['gradient of x'] = numpy(grad_x)
    seen |= {'x afterwards': numpy(x), 'g_out1 afterwards': numpy(g_out1)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.4044376081647891]]),
    g_out1=np.array([[1.0]]),
)
check('gradient of x', right=np.array([[0.0]]), tolerance=np.array([[1.6e-199]]))
