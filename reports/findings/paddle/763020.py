# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, recompute:non_reentrant, float32: gradient of x #2 is 48.73 at [1, 2], but should
# be 24.365, where x = 2.5 (12 of 12 elements wrong)
# Pattern: scaled by 2.

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device("cpu")
paddle.disable_signal_handler()  # Its handler can turn a crash into a hang.
paddle.set_flags({"FLAGS_new_executor_serial_run": True})  # Its threads crash at random.


entries = []


def leaf(tensor):
    tensor.stop_gradient = False
    return tensor


def recompute(function):
    def region(*inputs):
        entries.append(1)
        return function(*inputs)

    def call(*inputs):
        entries.append(-1)  # Any entry beyond this call's own is a recomputation.
        return paddle.distributed.fleet.utils.recompute(region, *inputs, use_reentrant=False)

    return call


def numpy(tensor):
    if tensor is None:
        return None
    return np.array(tensor.numpy())


def program(x):
    out = paddle.exp(x)
    out = out.multiply_(paddle.full([], 2.0, out.dtype))
    return out,


program = recompute(program)


def run(x, g_2):
    x = leaf(paddle.to_tensor(x, 'float32'))
    g_2 = paddle.to_tensor(g_2, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    entries.clear()
    import re
    try:
        y, = program(x)
        if not y.stop_gradient:
            y.backward(g_2)
        seen['gradient of x #2'] = numpy(x.grad)
    except Exception as error:
        if not re.search('has been modified by an inplace operation|You calculate backward twice', str(error)):
            raise
        seen['raised'] = True
    seen |= {'x afterwards': numpy(x), 'g_2 afterwards': numpy(g_2)}
    seen['evidence'] = {'recomputed': sum(entries) > 0}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0, 2.0, 3.0], [0.5, 1.5, 2.5], [0.25, 0.75, 4.0], [5.0, 6.0, 7.0]], 'float32'),
    g_2=np.array([[1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0]], 'float32'),
)
if 'raised' in results:
    raise SystemExit(0)  # That is right too.
check('gradient of x #2', right=np.array([[5.4365637, 14.778112, 40.171074], [3.2974425, 8.963378, 24.364988], [2.5680508, 4.234, 109.1963], [296.82632, 806.8576, 2193.2663]]), tolerance=np.array([[1.38e-05, 2.95e-05, 7.53e-05], [8.5e-06, 1.85e-05, 3.79e-05], [5.49e-06, 7.13e-06, 0.00027], [0.000505, 0.0021, 0.00548]]))
