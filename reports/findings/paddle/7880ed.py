# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float32: gradient of x1 is -inf, but should be 0, where x1 = -1e-10, x2 =
# 9e-11; gradient of x2 is inf, but should be 0, where x1 = -1e-10, x2 = 9e-11
# Pattern: infinite where x1 is 1e-10 or less in size.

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


def program(x1, x2):
    out = F.cosine_similarity(x1, x2, 0, 0.0)
    return out,


def run(x1, x2, g_out):
    x1 = leaf(paddle.to_tensor(x1, 'float32'))
    x2 = leaf(paddle.to_tensor(x2, 'float32'))
    g_out = paddle.to_tensor(g_out, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x1, x2)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x1'] = numpy(x1.grad)
    seen['gradient of x2'] = numpy(x2.grad)
    seen |= {'x1 afterwards': numpy(x1), 'x2 afterwards': numpy(x2), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x1=np.array([-1e-10], 'float32'),
    x2=np.array([9e-11], 'float32'),
    g_out=np.array(1.0, 'float32'),
)
check('gradient of x1', right=np.array([0.0]), tolerance=np.array([50500.0]))
check('gradient of x2', right=np.array([0.0]), tolerance=np.array([68500.0]))
