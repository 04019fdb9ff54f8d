# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, eager, float64: second-order gradient of y is 1.83959, but should be 3.33959,
# where x = 0.4, y = 0
# Pattern: wrong where y is 0.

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


def program(x, y):
    out = x ** y
    return out,


def run(x, y, g_out, g_first_grad_x, g_first_grad_y):
    x = leaf(x, 'float64')
    y = leaf(y, 'float64')
    g_out = leaf(g_out, 'float64')
    g_first_grad_x = leaf(g_first_grad_x, 'float64')
    g_first_grad_y = leaf(g_first_grad_y, 'float64')
    seen = {}
    out, = program(x, y)
    first_grad_x, first_grad_y = gradients([out], [x, y], [g_out])
    ((first_grad_x * g_first_grad_x).sum() + (first_grad_y * g_first_grad_y).sum()).backward()
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(first_grad_x)
    seen['gradient of y'] = numpy(first_grad_y)
    seen['second-order gradient of x'] = numpy(x.grad)
    seen['second-order gradient of y'] = numpy(y.grad)
    seen['second-order gradient of g_out'] = numpy(g_out.grad)
    seen |= {'x afterwards': numpy(x), 'y afterwards': numpy(y), 'g_out afterwards': numpy(g_out), 'g_first_grad_x afterwards': numpy(g_first_grad_x), 'g_first_grad_y afterwards': numpy(g_first_grad_y)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array(0.4),
    y=np.array(0.0),
    g_out=np.array(1.0),
    g_first_grad_x=np.array(1.0),
    g_first_grad_y=np.array(1.0),
)
check('second-order gradient of y', right=np.array(3.3395887053184747), tolerance=np.array(1.25e-14))
