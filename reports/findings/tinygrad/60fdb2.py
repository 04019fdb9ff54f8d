# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, eager, float64: gradient of z is -3.13333, but should be 3.13333, where z = -1
# Pattern: of the wrong sign.

import os

import numpy as np
from tinygrad import Context, Device, Tensor, TinyJit

Context(PARALLEL=0, NUM_CPU_THREADS=1, ALLOW_TF32=0).__enter__()
if not {"CACHEDB", "CACHELEVEL"} & os.environ.keys():
    Context(CACHELEVEL=0).__enter__()  # No cache of kernels on disk.
Context(DEV='CPU').__enter__()


def native_copy(tensor):
    if tensor is None or 0 in tensor.shape:
        return tensor
    return tensor.clone(tensor.device or Device.DEFAULT)


def leaf(array, dtype):
    return Tensor(array.reshape(-1), dtype=dtype).reshape(array.shape).realize()


def numpy(tensor):
    if tensor is None:
        return None
    return (tensor if tensor.device else native_copy(tensor)).numpy().copy()


def program(z, t1):
    t2 = t1.hardsigmoid(alpha=1 / 6, beta=0.5)
    t3 = t2[..., None, 0]
    t4 = t3.max(-1, keepdim=True)
    t4 += 2.3
    t5 = t4
    t5 *= z
    t6 = t5
    return t6,


def run(z, t1, g_t6):
    z = leaf(z, 'float64')
    t1 = leaf(t1, 'float64')
    g_t6 = leaf(g_t6, 'float64')
    seen = {}
    t6, = program(z, t1)
    t6.backward(g_t6)
    seen['t6'] = numpy(t6)
    seen['gradient of z'] = numpy(z.grad)
    seen['gradient of t1'] = numpy(t1.grad)
    seen |= {'z afterwards': numpy(z), 't1 afterwards': numpy(t1), 'g_t6 afterwards': numpy(g_t6)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    z=np.array([-1.0]),
    t1=np.array([2.0, 3.0]),
    g_t6=np.array([1.0]),
)
check('gradient of z', right=np.array([3.1333333333333333]), tolerance=np.array([1.06e-14]))
