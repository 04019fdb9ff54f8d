# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# jax 0.10.2, eager, float32: second-order gradient of x is -0.000999199, but should be 14.9545,
# where x = -1000.3
# Pattern: wrong where x is -1000.3 or less.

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
    out = lax.lgamma(x)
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
    x=np.array(-1000.3018, 'float32'),
    g_out=np.array(1.0, 'float32'),
    g_first_grad_x=np.array(1.0, 'float32'),
)
check('second-order gradient of x', right=np.array(14.954), tolerance=np.array(0.117))
