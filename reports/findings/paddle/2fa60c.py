# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float32: gradient of x is 0 at [2, 0], but should be -0.455981, where x =
# 0.25 (12 of 12 elements wrong)
# Pattern: zero.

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


class Custom_reverse(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        ctx.stopped = [x.stop_gradient]
        if paddle.in_dynamic_mode():
            ctx.mark_not_inplace(x)
        return x

    @staticmethod
    def backward(ctx, g_0):
        t1 = (-0.5) * g_0
        return None if ctx.stopped[0] else t1,

def reverse(x):
    return Custom_reverse.apply(x),


def program(x):
    t1 = paddle.tanh(x)
    t2, = reverse(t1)
    out = paddle.sin(t2)
    return out,


def run(x, g_1):
    x = leaf(paddle.to_tensor(x, 'float32'))
    g_1 = paddle.to_tensor(g_1, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x)
    if not out.stop_gradient:
        out.backward(g_1)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'g_1 afterwards': numpy(g_1)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0, 2.0, 3.0], [0.5, 1.5, 2.5], [0.25, 0.75, 4.0], [5.0, 6.0, 7.0]], 'float32'),
    g_1=np.array([[1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0]], 'float32'),
)
check('gradient of x', right=np.array([[-0.15197545, -0.02014311, -0.00268582], [-0.35197884, -0.05579941, -0.00733304], [-0.45598102, -0.24012082, -0.00036264], [-4.906e-05, -6.64e-06, -8.99e-07]]), tolerance=np.array([[5.88e-07, 6.54e-07, 5.13e-07], [1.24e-06, 5.35e-07, 6.31e-07], [1.07e-06, 8.5e-07, 3.95e-07], [7.68e-07, 6.55e-07, 5.03e-07]]))
