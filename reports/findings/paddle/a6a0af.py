# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float32: out is nan, but should be 1, where x = 1
# Pattern: NaN.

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
    out = (__pooled := F.avg_pool3d(x, [1, 1, 2], [1, 1, 2], [0, 0, 1], ceil_mode=True, exclusive=True, divisor_override=None))[:, :, :, :, :-1] + __pooled.detach()[:, :, :, :, -1].sum()
    return out,


def run(x, g_out):
    x = leaf(paddle.to_tensor(x, 'float32'))
    g_out = paddle.to_tensor(g_out, 'float32')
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
    x=np.array([[[[[1.0]]]]], 'float32'),
    g_out=np.array([[[[[1.0]]]]], 'float32'),
)
check('out', right=np.array([[[[[1.0]]]]]), tolerance=np.array([[[[[1.01e-06]]]]]))
