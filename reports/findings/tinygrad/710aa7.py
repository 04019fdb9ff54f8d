# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, sharded, float32: it raised RuntimeError: UOp verification failed at 3 on
# Ops.INDEX dtypes.float 2 [(Ops.PARAM, dtypes.float, ParamArg(0, dtypes.float, device=('CPU',
# 'CPU:1'))), (Ops.CONST, dtypes.weakint, 0)] None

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


mesh = tuple(f"{Device.DEFAULT}:{rank}" for rank in range(2))


def leaf(array, dtype, axis=None):
    tensor = Tensor(array.reshape(-1), dtype=dtype).reshape(array.shape).realize()
    return tensor.shard(mesh, axis).realize()


def numpy(tensor):
    if tensor is None:
        return None
    if not isinstance(tensor.device, tuple) or 0 in tensor.shape:
        views = [tensor if tensor.device else native_copy(tensor)]
    elif tensor.realize().uop.axis is None:
        views = [Tensor(tensor.uop.mselect(rank)) for rank in range(len(mesh))]
    else:
        views = [tensor.to(mesh[0])]
    return [view.numpy().copy() for view in views]


def program(x):
    out = x.diagonal(0, -2, -1).sum(-1)
    return out,


def run(x, g_out):
    x = leaf(x, 'float32', axis=0)
    g_out = leaf(g_out, 'float32')
    seen = {}
    out, = program(x)
    out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen['evidence'] = {'local shapes': {'x': [x.uop.shard_shape for _ in x.device]}}
    return seen


results = run(
    x=np.array([[1.0, 2.0], [3.0, 0.5], [1.5, 2.5], [0.25, 0.75]], 'float32'),
    g_out=np.array(1.0, 'float32'),
)
