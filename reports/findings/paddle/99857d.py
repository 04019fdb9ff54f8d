# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float64: gradient of x is 0 at [0, 3], but should be 1.39576,
# where x = 0.5, scale = 1.5 (20 of 20 elements wrong)
# Pattern: zero.

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device("cpu")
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
    x = leaf(paddle.to_tensor(x, 'float64'))
    scale = paddle.to_tensor(scale, 'float64')
    g_1 = paddle.to_tensor(g_1, 'float64')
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
    x=np.array([[1.0, 2.0, 3.0, 0.5, 1.5], [2.5, 0.25, 0.75, 4.0, 5.0], [6.0, 7.0, 3.5, 0.125, 4.5], [5.5, 6.5, 1.0, 2.0, 3.0]]),
    scale=np.array([[2.0, 3.0, 0.5, 1.5, 2.5], [0.25, 0.75, 4.0, 5.0, 6.0], [7.0, 3.5, 0.125, 4.5, 5.5], [6.5, 1.0, 2.0, 3.0, 0.5]]),
    g_1=np.array([[1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0]]),
)
check('gradient of x', right=np.array([[-1.6645873461885696, 10.126247504789905, -0.632387398292339, 1.3957614328684715, 5.93327661653054], [0.010370289529823, 0.3745880881269161, -3.769041736336435, -4.4154897535619, 41.9550483887025], [65.705817235151, -13.6920685311463, 0.03459401730047, 1.12222023120596, -7.4725137484421], [-19.447199661916, -2.0903958464694, -1.6645873461885696, 10.126247504789905, -0.632387398292339]]), tolerance=np.array([[2.18e-14, 2.01e-13, 4.22e-14, 9.44e-15, 6.27e-14], [7.38e-15, 4.61e-15, 4.89e-14, 8.18e-12, 1.92e-11], [3.34e-11, 2.04e-11, 7.19e-15, 8.12e-15, 1.45e-11], [3.02e-11, 1.94e-12, 2.59e-14, 2.41e-13, 3.52e-14]]))
