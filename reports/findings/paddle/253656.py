# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float64: gradient of weight is 0, but should be -0.577349, where
# running_mean = 2, running_var = 3, weight = 0
# Pattern: zero where weight is 0.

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


def program(x, running_mean, running_var, weight):
    out = F.batch_norm(x, running_mean, running_var, weight, None, training=False, epsilon=1e-05)
    return out,


def run(x, running_mean, running_var, weight, g_out):
    x = leaf(paddle.to_tensor(x, 'float64'))
    running_mean = paddle.to_tensor(running_mean, 'float64')
    running_var = paddle.to_tensor(running_var, 'float64')
    weight = leaf(paddle.to_tensor(weight, 'float64'))
    g_out = paddle.to_tensor(g_out, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, running_mean, running_var, weight)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen['gradient of weight'] = numpy(weight.grad)
    seen |= {'x afterwards': numpy(x), 'running_mean afterwards': numpy(running_mean), 'running_var afterwards': numpy(running_var), 'weight afterwards': numpy(weight), 'g_out afterwards': numpy(g_out)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0]]),
    running_mean=np.array([2.0]),
    running_var=np.array([3.0]),
    weight=np.array([0.0]),
    g_out=np.array([[1.0]]),
)
check('gradient of weight', right=np.array([-0.5773493069415827]), tolerance=np.array([3.93e-15]))
