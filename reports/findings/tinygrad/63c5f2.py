# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, eager, float32: gradient of x is 2, but should be 0, where x = -8e-08
# Pattern: wrong where x is 8e-08 or less in size.

import os

import numpy as np
from tinygrad import Context, Device, Tensor, TinyJit

Context(PARALLEL=0, NUM_CPU_THREADS=1, ALLOW_TF32=0).__enter__()
if not {"CACHEDB", "CACHELEVEL"} & os.environ.keys():
    Context(CACHELEVEL=0).__enter__()  # No cache of kernels on disk.
Context(DEV='CPU').__enter__()


def leaf(array, dtype):
    return Tensor(array.reshape(-1), dtype=dtype).reshape(array.shape).realize()


def cloned(tensor):
    if tensor is None or 0 in tensor.shape:
        return tensor
    return tensor.clone(tensor.device or Device.DEFAULT)


def numpy(tensor, other_dtype=None):
    if tensor is None:
        return None
    tensor = tensor if tensor.device else cloned(tensor)
    if other_dtype and "bfloat16" not in str(tensor.dtype):
        tensor = tensor.cast(other_dtype)
    return tensor.numpy().copy()


def call_dropout(x, p, training):
    with Context(TRAINING=training):
        return x.dropout(p)


def program(x):
    t1 = x.tanh()
    t2 = call_dropout(t1, 0.5, True)
    return t2,


def run(x, g_t2, seed):
    x = leaf(x, 'float32')
    g_t2 = leaf(g_t2, 'float32')
    observed = {}
    Tensor.manual_seed(int(seed))
    t2, = program(x)  # forward pass
    t2.backward(g_t2)  # backward pass
    observed['t2'] = numpy(t2)
    observed['gradient of x'] = numpy(x.grad)
    observed |= {'x afterwards': numpy(x), 'g_t2 afterwards': numpy(g_t2)}
    return observed


def check(name, right, tolerance):
    for got in results[name] if isinstance(results[name], list) else [results[name]]:
        got = np.zeros(right.shape) if got is None else got
        close = got.shape == right.shape and np.isfinite(got) & (abs(got - right) <= tolerance)
        if got.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {got.tolist()}, not {right.tolist()}")


# The right values hold for one random draw, so only runs that make it are checked.
checked = 0
for seed in range(993671490, 993671690):
    results = run(
        x=np.array(-8e-08, 'float32'),
        g_t2=np.array(1.0, 'float32'),
        seed=seed,
    )
    if np.all((np.asarray(results['t2']) != 0) == np.array(False)):
        checked += 1
        check('gradient of x', right=np.array(0.0), tolerance=np.array(1.88e-37))
assert checked, "no seed gave that random draw, so nothing was checked"
