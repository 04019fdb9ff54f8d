# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float32: gradient of x is 0 at [0, 3], but should be 1.39576,
# where x = 0.5, scale = 1.5 (16 of 16 elements wrong)
# Pattern: zero.

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.disable_signal_handler()  # Its handler can turn a crash into a hang.
paddle.set_flags({"FLAGS_new_executor_serial_run": True})  # Its threads crash at random.


traces = []


def static(function):
    traces.append(paddle.jit.to_static(function, full_graph=True, backend=None))
    return traces[-1]


def leaf(tensor):
    tensor.stop_gradient = False
    return tensor


def numpy(tensor):
    if tensor is None:
        return None
    return np.array(tensor.numpy())


class Custom_scaled_square(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x, scale):
        ctx.stopped = [x.stop_gradient, scale.stop_gradient]
        t1 = scale * x
        out = t1 * x
        ctx.save_for_backward(x, scale)
        return out

    @staticmethod
    def backward(ctx, g_0):
        x, scale = ctx.saved_tensor()
        t1 = 2.0 * scale
        t2 = t1 * x
        t3 = t2 * g_0
        t4 = x * x
        t5 = t4 * g_0
        return None if ctx.stopped[0] else t3 if not x.stop_gradient else None, None if ctx.stopped[1] else t5 if not scale.stop_gradient else None

def scaled_square(x, scale):
    return Custom_scaled_square.apply(x, scale),


def program(x, scale):
    t1, = scaled_square(x, scale)
    out = paddle.sin(t1)
    return out,


program = static(program)


def run(x, scale, g_1):
    x = leaf(paddle.to_tensor(x, 'float32'))
    scale = paddle.to_tensor(scale, 'float32')
    g_1 = paddle.to_tensor(g_1, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, scale)
    if not out.stop_gradient:
        out.backward(g_1)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'scale afterwards': numpy(scale), 'g_1 afterwards': numpy(g_1)}
    seen['evidence'] = {'compiled': any(f.get_traced_count() for f in traces)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0, 2.0, 3.0, 0.5], [1.5, 2.5, 0.25, 0.75], [4.0, 5.0, 6.0, 7.0], [3.5, 0.125, 4.5, 5.5]], 'float32'),
    scale=np.array([[2.0, 3.0, 0.5, 1.5], [2.5, 0.25, 0.75, 4.0], [5.0, 6.0, 7.0, 3.5], [0.125, 4.5, 5.5, 6.5]], 'float32'),
    g_1=np.array([[1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0]], 'float32'),
)
check('gradient of x', right=np.array([[-1.6645873, 10.126248, -0.6323874, 1.3957614], [5.933277, 0.0103703, 0.3745881, -3.7690417], [-4.4155, 41.955, 65.706, -13.692], [0.034594, 1.1222202, -7.4725, -19.4472]]), tolerance=np.array([[9.02e-06, 7.74e-05, 2.04e-05, 4.21e-06], [4.37e-05, 3.94e-06, 2.02e-06, 1.86e-05], [0.00136, 0.00558, 0.0191, 0.0137], [2.85e-06, 4.01e-06, 0.00869, 0.0161]]))
