# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, eager, float32: forward raised ValueError: not enough values to unpack
# (expected 2, got 1)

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
    out0, out1, out2 = x.svd(full_matrices=True)
    return out1,


def run(x, g_out1):
    x = leaf(x, 'float32')
    g_out1 = leaf(g_out1, 'float32')
    seen = {}
    out1, = program(x)
    out1.backward(g_out1)
    seen['out1'] = numpy(out1)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'g_out1 afterwards': numpy(g_out1)}
    return seen


results = run(
    x=np.array([[1.0]], 'float32'),
    g_out1=np.array([1.0], 'float32'),
)
