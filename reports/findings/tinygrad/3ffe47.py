# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, sharded, float64: it raised RuntimeError: UOp verification failed at 10 on
# Ops.INDEX dtypes.double 2 [(Ops.MSELECT, dtypes.double, 0), (Ops.CONST, dtypes.weakint, 0)] None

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


def program(x, y, z):
    t1 = x * y
    t2 = t1.hardsigmoid(alpha=1 / 6, beta=0.5)
    t3 = t2[..., None, 0]
    t4 = t3.max(-1, keepdim=True)
    t5 = t4 + 2.3
    t6 = t5 * z
    return t6,


def run(x, y, z, g_t6):
    x = leaf(x, 'float64')
    y = leaf(y, 'float64', axis=0)
    z = leaf(z, 'float64')
    g_t6 = leaf(g_t6, 'float64')
    seen = {}
    t6, = program(x, y, z)
    t6.backward(g_t6)
    seen['t6'] = numpy(t6)
    seen['gradient of x'] = numpy(x.grad)
    seen['gradient of y'] = numpy(y.grad)
    seen['gradient of z'] = numpy(z.grad)
    seen['evidence'] = {'local shapes': {'x': [x.uop.shard_shape for _ in x.device], 'y': [y.uop.shard_shape for _ in y.device], 'z': [z.uop.shard_shape for _ in z.device]}}
    return seen


results = run(
    x=np.array([1.0, 2.0]),
    y=np.array([2.0, 3.0]),
    z=np.array([3.0]),
    g_t6=np.array([1.0]),
)
