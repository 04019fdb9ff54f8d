# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, sharded, float64: t5 is inf at [0, 1, 0, 0], but should be 6.63627e+106 (1 of 2
# elements wrong)
# Pattern: infinite.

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


def program(x, y):
    t1 = Tensor.stack(*[x, y, x], dim=-4)
    t2 = t1.relu()
    t3 = 3.7 ** t2
    t4 = t3.prod((-1, -2, 0), keepdim=True)
    t5 = t4.detach()
    return t5,


def run(x, y, g_t5):
    x = leaf(x, 'float64')
    y = leaf(y, 'float64', axis=2)
    g_t5 = leaf(g_t5, 'float64')
    seen = {}
    t5, = program(x, y)
    t5.backward(g_t5)
    seen['t5'] = numpy(t5)
    seen['gradient of x'] = numpy(x.grad)
    seen['gradient of y'] = numpy(y.grad)
    seen['evidence'] = {'local shapes': {'x': [x.uop.shard_shape for _ in x.device], 'y': [y.uop.shard_shape for _ in y.device]}}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[[1.0, 2.0]], [[3.0, 90.0]]]),
    y=np.array([[[300.0, 3.0]], [[0.5, 1.5]]]),
    g_t5=np.array([[[[1.0]], [[1.0]]]]),
)
check('t5', right=np.array([[[[3.75260399605626e+175]], [[6.63627118260555e+106]]]]), tolerance=np.array([[[[2.06e+163]], [[2.34e+94]]]]))
