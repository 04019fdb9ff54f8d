# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, recompute:reentrant, float32: gradient of x is -5.6681 at [0, 1], but should be
# -1.24816, where x = 2 (8 of 8 elements wrong)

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


def squash(gradient):
    out = paddle.tanh(gradient)
    return out,


def run(x, w, g_1):
    x = leaf(paddle.to_tensor(x, 'float32'))
    w = leaf(paddle.to_tensor(w, 'float32'))
    g_1 = paddle.to_tensor(g_1, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    entries.clear()
    y, = program(x, w)
    handle = y.register_hook(lambda g: squash(g)[0])
    t4 = paddle.sin(y)
    t5 = y * y
    t6 = t4 + t5
    if not t6.stop_gradient:
        t6.backward(g_1)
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
    x=np.array([[1.0, 2.0], [3.0, 0.5], [1.5, 2.5], [0.25, 0.75]], 'float32'),
    w=np.array([2.0, 3.0], 'float32'),
    g_1=np.array([[1.0, 1.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0]], 'float32'),
)
check('gradient of x', right=np.array([[1.0773859, -1.2481562], [-1.8008958, 2.6199518], [0.141254, -2.3977311], [1.8478414, 2.1920022]]), tolerance=np.array([[3.22e-06, 3.67e-06], [4.83e-06, 5.78e-06], [9.05e-07, 5.88e-06], [5.5e-06, 7.12e-06]]))
