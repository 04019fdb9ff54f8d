# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, eager, float64: gradient of x is -4.24089 at [0, 1, 2], but should be
# -1.70364e-15, where x = 2 (6 of 12 elements wrong)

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


def program(x):
    u, s, vh = x.svd(full_matrices=True)
    out = vh * vh
    return out,


def run(x, g_out):
    x = leaf(x, 'float64')
    g_out = leaf(g_out, 'float64')
    seen = {}
    out, = program(x)
    out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[[-3.0, -2.0, 0.6], [-0.5, -1.0, 2.0]], [[0.25, 0.75, 4.0], [5.0, 6.0, 7.0]]]),
    g_out=np.array([[[1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0]], [[1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0]]]),
)
check('gradient of x', right=np.array([[[-1.29e-15, -1.64e-16, -1.62e-15], [2.71e-16, 4.69e-16, -1.7e-15]], [[-1.73e-16, -1.26e-16, 8.44e-17], [7.3e-17, 6.76e-17, -3.54e-17]]]), tolerance=np.array([[[1.6e-13, 7.95e-14, 1.56e-13], [2.23e-13, 2.77e-13, 1.66e-13]], [[2.62e-14, 2.21e-14, 3.16e-14], [1.21e-14, 1.14e-14, 7.8e-15]]]))
