# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float64: gradient of bias is 0, but should be 1, where running_mean = 2,
# running_var = 3, weight = 6e-07
# Pattern: zero where weight is 6e-07 or less in size.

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


def program(x, running_mean, running_var, weight, bias):
    out = F.batch_norm(x, running_mean, running_var, weight, bias, training=False, epsilon=1e-05)
    return out,


def run(x, running_mean, running_var, weight, bias, g_out):
    x = paddle.to_tensor(x, 'float64')
    running_mean = paddle.to_tensor(running_mean, 'float64')
    running_var = paddle.to_tensor(running_var, 'float64')
    weight = paddle.to_tensor(weight, 'float64')
    bias = leaf(paddle.to_tensor(bias, 'float64'))
    g_out = paddle.to_tensor(g_out, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, running_mean, running_var, weight, bias)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of bias'] = numpy(bias.grad)
    seen |= {'x afterwards': numpy(x), 'running_mean afterwards': numpy(running_mean), 'running_var afterwards': numpy(running_var), 'weight afterwards': numpy(weight), 'bias afterwards': numpy(bias), 'g_out afterwards': numpy(g_out)}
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
    weight=np.array([6e-07]),
    bias=np.array([1.5]),
    g_out=np.array([[1.0]]),
)
check('gradient of bias', right=np.array([1.0]), tolerance=np.array([1.89e-15]))
