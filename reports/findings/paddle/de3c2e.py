# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, recompute:reentrant, float32: gradient of x is 1.0806 at [0, 0], but should be
# 2.16121, where x = 1 (20 of 20 elements wrong)
# Pattern: scaled by 1/2.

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
        return paddle.distributed.fleet.utils.recompute(region, *inputs, use_reentrant=True)

    return call


def numpy(tensor):
    if tensor is None:
        return None
    return np.array(tensor.numpy())


def program(x, w):
    t1 = paddle.sin(x)
    out = t1 * w
    return out,


program = recompute(program)


def double(gradient):
    out = gradient * 2.0
    return out,


def run(x, w, g_1):
    x = leaf(paddle.to_tensor(x, 'float32'))
    w = leaf(paddle.to_tensor(w, 'float32'))
    g_1 = paddle.to_tensor(g_1, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    entries.clear()
    y, = program(x, w)
    handle = y.register_hook(lambda g: double(g)[0])
    if not y.stop_gradient:
        y.backward(g_1)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'w afterwards': numpy(w), 'g_1 afterwards': numpy(g_1)}
    seen['evidence'] = {'recomputed': sum(entries) > 0}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0, 2.0, 3.0, 0.5, 1.5], [2.5, 0.25, 0.75, 4.0, 5.0], [6.0, 7.0, 3.5, 0.125, 4.5], [5.5, 6.5, 1.0, 2.0, 3.0]], 'float32'),
    w=np.array([2.0, 3.0, 0.5, 1.5, 2.5], 'float32'),
    g_1=np.array([[1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0]], 'float32'),
)
check('gradient of x', right=np.array([[2.1612092, -2.496881, -0.9899925, 2.6327477, 0.353686], [-3.2045745, 5.8134745, 0.73168887, -1.9609309, 1.4183109], [3.8406811, 4.5234135, -0.9364567, 2.976593, -1.053979], [2.8346791, 5.8595258, 0.5403023, -1.2484405, -4.9499625]]), tolerance=np.array([[4.4e-06, 8.28e-06, 2.93e-06, 6.48e-06, 1.95e-06], [6.84e-06, 1.33e-05, 2.94e-06, 5.93e-06, 6.23e-06], [7.87e-06, 1.18e-05, 2.59e-06, 7.84e-06, 6.05e-06], [7.32e-06, 1.48e-05, 2.02e-06, 2.65e-06, 1.57e-05]]))
