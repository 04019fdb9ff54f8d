# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# jax 0.10.2, eager, float64: second-order gradient of x is 0, but should be -0.353553, where x =
# 0.5, y = 0.5; second-order gradient of y is 0, but should be 0.353553, where x = 0.5, y = 0.5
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


def program(x, y):
    out = jnp.hypot(x, y)
    return out,


def run(x, y, g_out, g_first_grad_x, g_first_grad_y):
    x = jax.device_put(x)
    y = jax.device_put(y)
    g_out = jax.device_put(g_out)
    g_first_grad_x = jax.device_put(g_first_grad_x)
    g_first_grad_y = jax.device_put(g_first_grad_y)
    seen = {}
    def pulled1(x, y, g_out):
        def pulled2(x, y):
            out, = program(x, y)
            return out,
        first_grad_x, first_grad_y = jax.vjp(pulled2, x, y)[1]((g_out,))
        return (first_grad_x, first_grad_y), ()
    (first_grad_x, first_grad_y), (grad_x, grad_y, grad_g_out), () = pull(pulled1, [x, y, g_out], (g_first_grad_x, g_first_grad_y,))
    out, = program(x, y)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(first_grad_x)
    seen['gradient of y'] = numpy(first_grad_y)
    seen['second-order gradient of x'] = numpy(grad_x)
    seen['second-order gradient of y'] = numpy(grad_y)
    seen['second-order gradient of g_out'] = numpy(grad_g_out)
    seen |= {'x afterwards': numpy(x), 'y afterwards': numpy(y), 'g_out afterwards': numpy(g_out), 'g_first_grad_x afterwards': numpy(g_first_grad_x), 'g_first_grad_y afterwards': numpy(g_first_grad_y)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array(0.5),
    y=np.array(0.5),
    g_out=np.array(1.0),
    g_first_grad_x=np.array(1.0),
    g_first_grad_y=np.array(1.5),
)
check('second-order gradient of x', right=np.array(-0.3535533905932735), tolerance=np.array(1.23e-14))
check('second-order gradient of y', right=np.array(0.353553390593274), tolerance=np.array(1.04e-14))
