# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float64: out is 1.00000003 at [0, 0, 4, 5], but should be 1 (12 of 36
# elements wrong)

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
    out = F.interpolate(x, (6, 6), None, 'bilinear', False, align_mode=0, recompute_scale_factor=None, antialias=False)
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
    x=np.array([[[[1.0]]]]),
    g_out=np.array([[[[1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]]]]),
)
check('out', right=np.array([[[[1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]]]]), tolerance=np.array([[[[6.85e-15, 6.7e-15, 5.93e-15, 8.06e-15, 7e-15, 8.38e-15], [8.89e-15, 6.61e-15, 8.27e-15, 7.15e-15, 6.52e-15, 7.18e-15], [1.16e-14, 8.34e-15, 8.77e-15, 5.78e-15, 7.29e-15, 8.42e-15], [6.36e-15, 6.82e-15, 9.26e-15, 8.37e-15, 7.8e-15, 6.39e-15], [8.17e-15, 6.63e-15, 8.65e-15, 6.47e-15, 7.59e-15, 5.95e-15], [9.31e-15, 7.32e-15, 8.7e-15, 8.08e-15, 6.99e-15, 7.77e-15]]]]))
