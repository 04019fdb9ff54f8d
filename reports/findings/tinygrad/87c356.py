# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, sharded, float64: it raised RuntimeError: UOp verification failed at 6 on
# Ops.INDEX dtypes.long 2 [(Ops.MSELECT, dtypes.long, 0), (Ops.CONST, dtypes.weakint, 0)] None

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


def program(x, start_indices):
    out = x[((start_indices[0] < 0).where(start_indices[0] + 1, start_indices[0]).clip(0, 0) + Tensor.arange(1).reshape((1, 1)), (start_indices[1] < 0).where(start_indices[1] + 2, start_indices[1]).clip(0, 0) + Tensor.arange(2).reshape((2,)))]
    return out,


def run(x, start_indices, g_out):
    x = leaf(x, 'float64')
    start_indices = leaf(start_indices, 'int64', axis=0)
    g_out = leaf(g_out, 'float64')
    seen = {}
    out, = program(x, start_indices)
    out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen['evidence'] = {'local shapes': {'x': [x.uop.shard_shape for _ in x.device], 'start_indices': [start_indices.uop.shard_shape for _ in start_indices.device]}}
    return seen


results = run(
    x=np.array([[1.0, 2.0]]),
    start_indices=np.array([-7, -6], 'int64'),
    g_out=np.array([[1.0, 1.0]]),
)
