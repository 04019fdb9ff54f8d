# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# jax 0.10.2, eager, float32: second-order gradient of x is nan at [0, 0], but should be
# 7.85814e+18, where x = -1e-20 (4 of 4 elements wrong)
# Pattern: NaN where x is 1e-20 or less in size.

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
    out = jnp.linalg.svdvals(x)
    return out,


def run(x, g_out, g_first_grad_x):
    x = jax.device_put(x)
    g_out = jax.device_put(g_out)
    g_first_grad_x = jax.device_put(g_first_grad_x)
    seen = {}
    def pulled1(x, g_out):
        def pulled2(x):
            out, = program(x)
            return out,
        first_grad_x, = jax.vjp(pulled2, x)[1]((g_out,))
        return (first_grad_x,), ()
    (first_grad_x,), (grad_x, grad_g_out), () = pull(pulled1, [x, g_out], (g_first_grad_x,))
    out, = program(x)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(first_grad_x)
    seen['second-order gradient of x'] = numpy(grad_x)
    seen['second-order gradient of g_out'] = numpy(grad_g_out)
    seen |= {'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out), 'g_first_grad_x afterwards': numpy(g_first_grad_x)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[-1e-20, -2e-21], [3e-22, -8e-22]], 'float32'),
    g_out=np.array([1.0, 1.0], 'float32'),
    g_first_grad_x=np.array([[1.0, 1.0], [1.0, 1.0]], 'float32'),
)
check('second-order gradient of x', right=np.array([[7.85814e+18, -3.68991e+19], [3.68991e+19, 7.85814e+18]]), tolerance=np.array([[353000000000000.0, 900000000000000.0], [1210000000000000.0, 1750000000000000.0]]))
