# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, eager, float64: second-order gradient of x is nan, but should be 0, where x =
# -710; second-order gradient of g_out is nan, but should be 0, where x = -710
# Pattern: NaN where x is -710 or less.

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


def gradients(outputs, inputs, cotangents):
    each = [out.gradient(*inputs, gradient=g) for out, g in zip(outputs, cotangents)]
    return [sum(terms[1:], terms[0]) for terms in zip(*each)]


def leaf(array, dtype):
    return Tensor(array.reshape(-1), dtype=dtype).reshape(array.shape).realize()


def numpy(tensor):
    if tensor is None:
        return None
    return (tensor if tensor.device else native_copy(tensor)).numpy().copy()


def program(x):
    out = x.silu()
    return out,


def run(x, g_out, g_first_grad_x):
    x = leaf(x, 'float64')
    g_out = leaf(g_out, 'float64')
    g_first_grad_x = leaf(g_first_grad_x, 'float64')
    seen = {}
    out, = program(x)
    first_grad_x, = gradients([out], [x], [g_out])
    first_grad_x.backward(g_first_grad_x)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(first_grad_x)
    seen['second-order gradient of x'] = numpy(x.grad)
    seen['second-order gradient of g_out'] = numpy(g_out.grad)
    seen |= {'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out), 'g_first_grad_x afterwards': numpy(g_first_grad_x)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array(-710.0),
    g_out=np.array(1.0),
    g_first_grad_x=np.array(1.0),
)
check('second-order gradient of x', right=np.array(0.0), tolerance=np.array(3.77e-15))
check('second-order gradient of g_out', right=np.array(0.0), tolerance=np.array(1.6e-199))
