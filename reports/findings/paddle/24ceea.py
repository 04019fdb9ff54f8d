# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, recompute:non_reentrant, float64: gradient of x is nan at [0, 0], but should be
# 1.73465e+40, where x = 1 (4 of 4 elements wrong)
# Pattern: NaN.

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


def region1(x):
    out = paddle.linalg.matrix_exp(x)
    return out,


region1 = recompute(region1)


def program(x):
    out, = region1(x)
    return out,


def run(x, g_out):
    x = leaf(paddle.to_tensor(x, 'float64'))
    g_out = paddle.to_tensor(g_out, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    entries.clear()
    out, = program(x)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out)}
    seen['evidence'] = {'recomputed': sum(entries) > 0}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0, 2.0], [4000.0, 0.5]]),
    g_out=np.array([[1.0, 1.0], [1.0, 1.0]]),
)
check('gradient of x', right=np.array([[1.7346539315e+40, 7.65347675e+41], [3.909448383e+38, 1.725087189e+40]]), tolerance=np.array([[2.09e+32, 8.51e+33], [1.68e+31, 2.08e+32]]))
