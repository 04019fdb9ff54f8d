# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, sharded, float64: it raised AssertionError: attempting multiple stores: 2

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


def program(x, weight, bias):
    out = x.linear(weight.T, bias)
    return out,


def run(x, weight, bias, g_out):
    x = leaf(x, 'float64')
    weight = leaf(weight, 'float64', axis=0)
    bias = leaf(bias, 'float64')
    g_out = leaf(g_out, 'float64')
    seen = {}
    out, = program(x, weight, bias)
    out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen['gradient of weight'] = numpy(weight.grad)
    seen['gradient of bias'] = numpy(bias.grad)
    seen['evidence'] = {'local shapes': {'x': [x.uop.shard_shape for _ in x.device], 'weight': [weight.uop.shard_shape for _ in weight.device], 'bias': [bias.uop.shard_shape for _ in bias.device]}}
    return seen


results = run(
    x=np.array([[1.0, 2.0]]),
    weight=np.array([[2.0, 3.0], [0.5, 1.5]]),
    bias=np.array([3.0, 0.5]),
    g_out=np.array([[1.0, 1.0]]),
)
