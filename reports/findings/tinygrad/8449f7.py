# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, sharded, float64: out is -4 at [0, 1], but should be -6, where x = -2 (1 of 4
# elements wrong)
# Pattern: scaled by 2/3.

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


def program(x, weight):
    out = x.leaky_relu(weight.reshape((2,)))
    return out,


def run(x, weight, g_out):
    x = leaf(x, 'float64', axis=0)
    weight = leaf(weight, 'float64', axis=0)
    g_out = leaf(g_out, 'float64')
    seen = {}
    out, = program(x, weight)
    out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of weight'] = numpy(weight.grad)
    seen['evidence'] = {'local shapes': {'x': [x.uop.shard_shape for _ in x.device], 'weight': [weight.uop.shard_shape for _ in weight.device]}}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0, -2.0], [3.0, 0.5]]),
    weight=np.array([2.0, 3.0]),
    g_out=np.array([[1.0, 1.0], [1.0, 1.0]]),
)
check('out', right=np.array([[1.0, -6.0], [3.0, 0.5]]), tolerance=np.array([[1.89e-15, 1.76e-14], [5.44e-15, 9.99e-16]]))
