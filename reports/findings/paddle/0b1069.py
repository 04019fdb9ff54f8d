# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float32: out is 0 at [0, 0, 1], but should be 1.41421e-20, where x = 1e-20
# (8 of 8 elements wrong)
# Pattern: zero where x is 1e-20 or less in size.

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device("cpu")
paddle.disable_signal_handler()  # Its handler can turn a crash into a hang.
paddle.set_flags({"FLAGS_new_executor_serial_run": True})  # Its threads crash at random.


def leaf(tensor):
    tensor.stop_gradient = False
    return tensor


def numpy(tensor):
    if tensor is None:
        return None
    return np.array(tensor.numpy())


def program(x, y):
    out = paddle.hypot(x, y)
    return out,


def run(x, y, g_out):
    x = leaf(paddle.to_tensor(x, 'float32'))
    y = leaf(paddle.to_tensor(y, 'float32'))
    g_out = paddle.to_tensor(g_out, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, y)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen['gradient of y'] = numpy(y.grad)
    seen |= {'x afterwards': numpy(x), 'y afterwards': numpy(y), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[[-6e-21, 1e-20], [-3e-21, -5e-21]], [[-9e-21, -2e-21], [8e-21, -3e-21]]], 'float32'),
    y=np.array([[[1e-20], [-1e-20]]], 'float32'),
    g_out=np.array([[[1.0, 1.0], [1.0, 1.0]], [[1.0, 1.0], [1.0, 1.0]]], 'float32'),
)
check('out', right=np.array([[[1.16619034e-20, 1.41421352e-20], [1.04403062e-20, 1.11803395e-20]], [[1.34536236e-20, 1.01980387e-20], [1.2806248e-20, 1.04403062e-20]]]), tolerance=np.array([[[1.67e-26, 1.67e-26], [1.29e-26, 1.77e-26]], [[1.69e-26, 1.59e-26], [1.65e-26, 1.77e-26]]]))
