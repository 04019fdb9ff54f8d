# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float64: t2 is 0.699999988, but should be 0.7, where x = 1, y = 2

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
    t1 = x * y
    t2 = F.hardtanh(y, -1.0, 0.7)
    return t1, t2


def run(x, y, g_t1):
    x = leaf(paddle.to_tensor(x, 'float64'))
    y = paddle.to_tensor(y, 'float64')
    g_t1 = paddle.to_tensor(g_t1, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    t1, t2 = program(x, y)
    if not t1.stop_gradient:
        t1.backward(g_t1)
    seen['t1'] = numpy(t1)
    seen['t2'] = numpy(t2)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'y afterwards': numpy(y), 'g_t1 afterwards': numpy(g_t1)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array(1.0),
    y=np.array(2.0),
    g_t1=np.array(1.0),
)
check('t2', right=np.array(0.7), tolerance=np.array(1.32e-15))
