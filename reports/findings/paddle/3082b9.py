# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float32: gradient of x is 1 at [1, 0, 0], but should be -3, where x = 2 (1
# of 2 elements wrong)
# Pattern: scaled by -1/3.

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
    out0, out1 = paddle.linalg.eigh(x)
    return out0, out1


def run(x, g_out0):
    x = leaf(paddle.to_tensor(x, 'float32'))
    g_out0 = paddle.to_tensor(g_out0, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out0, out1 = program(x)
    if not out0.stop_gradient:
        out0.backward(g_out0)
    seen['out0'] = numpy(out0)
    seen['out1'] = numpy(out1)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'g_out0 afterwards': numpy(g_out0)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[[1.0]], [[2.0]]], 'float32'),
    g_out0=np.array([[1.0], [-3.0]], 'float32'),
)
check('gradient of x', right=np.array([[[1.0]], [[-3.0]]]), tolerance=np.array([[[4.66e-06]], [[1.17e-05]]]))
