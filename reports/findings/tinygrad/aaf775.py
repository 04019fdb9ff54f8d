# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, static+sharded, float32: it raised RuntimeError: UOp verification failed at 2
# on Ops.RANGE dtypes.weakint 1 [(Ops.CONST, dtypes.weakint, 2)] (2, AxisType.WEAK)

import os

import numpy as np
from tinygrad import Context, Device, Tensor, TinyJit

Context(PARALLEL=0, NUM_CPU_THREADS=1, ALLOW_TF32=0).__enter__()
if not {"CACHEDB", "CACHELEVEL"} & os.environ.keys():
    Context(CACHELEVEL=0).__enter__()  # No cache of kernels on disk.
Context(DEV='CPU').__enter__()


calls = []  # Of the Python function under TinyJit.


def native_copy(tensor):
    if tensor is None or 0 in tensor.shape:
        return tensor
    return tensor.clone(tensor.device or Device.DEFAULT)


mesh = tuple(f"{Device.DEFAULT}:{rank}" for rank in range(2))


def leaf(array, dtype, axis=None):
    tensor = Tensor(array.reshape(-1), dtype=dtype).reshape(array.shape).realize()
    return tensor.shard(mesh, axis).realize()


def static(function):
    @TinyJit
    def compiled(*inputs):
        calls.append(1)
        return function(*inputs)

    def call(*inputs):
        while compiled.cnt < 2:
            compiled(*(leaf(np.zeros(x.shape, "float32"), x.dtype, x.uop.axis) for x in inputs))
        calls.clear()
        return compiled(*inputs)

    return call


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


@static
def step(x, g_out):
    seen = {}
    out, = program(x)
    out.backward(g_out)
    seen['out'] = native_copy(out)
    seen['gradient of x'] = native_copy(x.grad)
    return seen


def program(x):
    out = x[0, None]
    return out,


def run(x, g_out):
    x = leaf(x, 'float32', axis=0)
    g_out = leaf(g_out, 'float32')
    seen = {}
    seen |= {key: numpy(x) for key, x in step(x, g_out).items()}
    seen['evidence'] = {'compiled': not calls, 'local shapes': {'x': [x.uop.shard_shape for _ in x.device]}}
    return seen


results = run(
    x=np.array([[1.0, 2.0], [3.0, 0.5]], 'float32'),
    g_out=np.array([[1.0, 1.0]], 'float32'),
)
