# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, sharded, float32: out is 2 at [1, 1], but should be 3 (1 of 4 elements wrong)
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


def program(arrays0, arrays1):
    out = Tensor.stack(*[arrays0, arrays1], dim=0)
    return out,


def run(arrays0, arrays1, g_out):
    arrays0 = leaf(arrays0, 'float32', axis=0)
    arrays1 = leaf(arrays1, 'float32')
    g_out = leaf(g_out, 'float32')
    seen = {}
    out, = program(arrays0, arrays1)
    out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of arrays0'] = numpy(arrays0.grad)
    seen['gradient of arrays1'] = numpy(arrays1.grad)
    seen['evidence'] = {'local shapes': {'arrays0': [arrays0.uop.shard_shape for _ in arrays0.device], 'arrays1': [arrays1.uop.shard_shape for _ in arrays1.device]}}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    arrays0=np.array([1.0, 2.0], 'float32'),
    arrays1=np.array([2.0, 3.0], 'float32'),
    g_out=np.array([[1.0, 1.0], [1.0, 1.0]], 'float32'),
)
check('out', right=np.array([[1.0, 2.0], [2.0, 3.0]]), tolerance=np.array([[1.07e-06, 2.06e-06], [2.03e-06, 2.98e-06]]))
