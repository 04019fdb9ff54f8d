# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# tinygrad 0.14.0, eager, float32: t2 is 0.09770203, but should be 0.09770217, where x = 0.04889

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


def native_dropout(x, p, training):
    with Context(TRAINING=training):
        return x.dropout(p)


def program(x):
    t1 = x.tanh()
    t2 = native_dropout(t1, 0.5, True)
    return t2,


def run(x, g_t2, seed):
    x = leaf(x, 'float32')
    g_t2 = leaf(g_t2, 'float32')
    seen = {}
    Tensor.manual_seed(int(seed))
    t2, = program(x)
    t2.backward(g_t2)
    seen['t2'] = numpy(t2)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'g_t2 afterwards': numpy(g_t2)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


# The right values hold for one random draw, so only runs that make it are checked.
checked = 0
for seed in range(811502222, 811502422):
    results = run(
        x=np.array(0.04889, 'float32'),
        g_t2=np.array(1.0, 'float32'),
        seed=seed,
    )
    if np.all((np.asarray(results['t2']) != 0) == np.array(True)):
        checked += 1
        check('t2', right=np.array(0.097702165), tolerance=np.array(9.9e-08))
assert checked, "that draw did not come up, so nothing was checked"
