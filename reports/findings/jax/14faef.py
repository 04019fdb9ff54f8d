# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# jax 0.10.2, eager, float64: out is 2, but should be 2.5
# Pattern: scaled by 4/5.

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


@jax.jit(static_argnums=(2, 3, 4))
def assembled_grid_sample(x, grid, order, mode, align_corners):
    def sample(image, points):
        coordinates = [
            points[..., -1 - axis] * ((size - align_corners) / 2) + (size - 1) / 2
            for axis, size in enumerate(image.shape)
        ]
        return jax.scipy.ndimage.map_coordinates(image, coordinates, order, mode)

    batched = jax.vmap(jax.vmap(sample, (0, None)))
    return batched(assembled_wide(x), assembled_wide(grid)).astype(x.dtype)


def assembled_wide(x):
    return x.astype(jnp.promote_types(x.dtype, "float32"))


def program(grid, x):
    out = assembled_grid_sample(x, grid, 1, 'reflect', False)
    return out,


def run(grid, x, g_out):
    grid = jax.device_put(grid)
    x = jax.device_put(x)
    g_out = jax.device_put(g_out)
    seen = {}
    def pulled1(grid):
        out, = program(grid, x)
        return (out,), ()
    (out,), (grad_grid,), () = pull(pulled1, [grid], (g_out,))
    seen['out'] = numpy(out)
    seen['gradient of grid'] = numpy(grad_grid)
    seen |= {'grid afterwards': numpy(grid), 'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    grid=np.array([[[[10000000000.0, 2.0]]]]),
    x=np.array([[[[2.0, 3.0]]]]),
    g_out=np.array([[[[1.0]]]]),
)
check('out', right=np.array([[[[2.5]]]]), tolerance=np.array([[[[0.00971]]]]))
