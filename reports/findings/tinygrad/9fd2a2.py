# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, eager, float64: it raised ValueError: bad reshape: () -> (2, 1)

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
    out0, out1 = x.qr()
    return out0, out1


def run(x, g_out1, g_first_grad_x):
    x = leaf(x, 'float64')
    g_out1 = leaf(g_out1, 'float64')
    g_first_grad_x = leaf(g_first_grad_x, 'float64')
    seen = {}
    out0, out1 = program(x)
    first_grad_x, = gradients([out1], [x], [g_out1])
    first_grad_x.backward(g_first_grad_x)
    seen['out0'] = numpy(out0)
    seen['out1'] = numpy(out1)
    seen['gradient of x'] = numpy(first_grad_x)
    seen['second-order gradient of x'] = numpy(x.grad)
    seen['second-order gradient of g_out1'] = numpy(g_out1.grad)
    seen |= {'x afterwards': numpy(x), 'g_out1 afterwards': numpy(g_out1), 'g_first_grad_x afterwards': numpy(g_first_grad_x)}
    return seen


results = run(
    x=np.array([[1.0, 2.0], [3.0, 0.5]]),
    g_out1=np.array([[1.0, 1.0], [1.0, 1.0]]),
    g_first_grad_x=np.array([[1.0, 1.0], [1.0, 1.0]]),
)
