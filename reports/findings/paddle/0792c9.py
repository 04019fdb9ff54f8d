# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float64: gradient of a is -2, but should be 0, where a = 1, b = 2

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


def program(a, b):
    out = paddle.linalg.triangular_solve(a, b, upper=False, unitriangular=True)
    return out,


def run(a, b, g_out):
    a = leaf(paddle.to_tensor(a, 'float64'))
    b = leaf(paddle.to_tensor(b, 'float64'))
    g_out = paddle.to_tensor(g_out, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(a, b)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of a'] = numpy(a.grad)
    seen['gradient of b'] = numpy(b.grad)
    seen |= {'a afterwards': numpy(a), 'b afterwards': numpy(b), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    a=np.array([[1.0]]),
    b=np.array([[2.0]]),
    g_out=np.array([[1.0]]),
)
check('gradient of a', right=np.array([[0.0]]), tolerance=np.array([[1.6e-199]]))
