# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float64: gradient of x is 0.083333336 at [0, 0, 1, 0, 1], but should be
# 0.083333333, where x = 2.5 (12 of 12 elements wrong)
# Pattern: scaled by 1 + 3e-08.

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


def program(x):
    out = F.avg_pool3d(x, [3, 2, 2], [3, 2, 2], [0, 0, 0], ceil_mode=False, exclusive=False, divisor_override=None)
    return out,


def run(x, g_out):
    x = leaf(paddle.to_tensor(x, 'float64'))
    g_out = paddle.to_tensor(g_out, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[[[[1.0, 2.0], [3.0, 0.5]], [[1.5, 2.5], [0.25, 0.75]], [[4.0, 5.0], [6.0, 7.0]]]]]),
    g_out=np.array([[[[[1.0]]]]]),
)
check('gradient of x', right=np.array([[[[[0.08333333333333333, 0.08333333333333333], [0.08333333333333333, 0.08333333333333333]], [[0.08333333333333333, 0.08333333333333333], [0.08333333333333333, 0.08333333333333333]], [[0.08333333333333333, 0.08333333333333333], [0.08333333333333333, 0.08333333333333333]]]]]), tolerance=np.array([[[[[2.66e-16, 2.8e-16], [2.6e-16, 2.78e-16]], [[2.83e-16, 2.41e-16], [3.1e-16, 2.8e-16]], [[2.72e-16, 2.58e-16], [2.92e-16, 2.98e-16]]]]]))
