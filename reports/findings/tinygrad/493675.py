# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, eager, float64: it raised RuntimeError: UOp verification failed at 9 on
# Ops.INDEX dtypes.double 2 [(Ops.PARAM, dtypes.double, ParamArg(1, dtypes.double, device='CPU')),
# (Ops.CAST, dtypes.float, dtypes.float)] None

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
    out = x.interpolate((3,), 'nearest', False)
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


results = run(
    x=np.array([[[1.0, 2.0, 3.0]]]),
    g_out=np.array([[[1.0, 1.0, 1.0]]]),
)
