# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, recompute:reentrant, float64: gradient of x is 1.0806 at [0, 0], but should be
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
    x = leaf(paddle.to_tensor(x, 'float64'))
    w = leaf(paddle.to_tensor(w, 'float64'))
    g_1 = paddle.to_tensor(g_1, 'float64')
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
    x=np.array([[1.0, 2.0, 3.0, 0.5, 1.5], [2.5, 0.25, 0.75, 4.0, 5.0], [6.0, 7.0, 3.5, 0.125, 4.5], [5.5, 6.5, 1.0, 2.0, 3.0]]),
    w=np.array([2.0, 3.0, 0.5, 1.5, 2.5]),
    g_1=np.array([[1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0]]),
)
check('gradient of x', right=np.array([[2.161209223472559, -2.4968810192828546, -0.9899924966004454, 2.6327476856711183, 0.35368600833851455], [-3.204574462187735, 5.813474530263869, 0.7316888688738209, -1.960930862590836, 1.4183109273161312], [3.840681146601464, 4.523413526059827, -0.9364566872907963, 2.976593001687987, -1.0539789971538984], [2.83467909716504, 5.859525754368141, 0.5403023058681398, -1.2484405096414273, -4.949962483002227]]), tolerance=np.array([[8.18e-15, 1.54e-14, 5.45e-15, 1.21e-14, 3.67e-15], [1.27e-14, 2.47e-14, 5.47e-15, 1.11e-14, 1.15e-14], [1.47e-14, 2.21e-14, 4.82e-15, 1.46e-14, 1.12e-14], [1.36e-14, 2.76e-14, 3.76e-15, 4.92e-15, 2.93e-14]]))
