# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float32: gradient of x is 12 at [0, 1], but should be 36, where
# x = 2 (12 of 12 elements wrong)
# Pattern: scaled by 1/3.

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


class Custom_cube(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        ctx.stopped = [x.stop_gradient]
        t1 = x * x
        out = t1 * x
        ctx.save_for_backward(x)
        return out

    @staticmethod
    def backward(ctx, g_0):
        x, = ctx.saved_tensor()
        t1 = 3.0 * g_0
        t2 = t1 * x
        t3 = t2 * x
        return None if ctx.stopped[0] else t3,

def cube(x):
    return Custom_cube.apply(x),


def program(x):
    out, = cube(x)
    return out,


program = static(program)


def run(x, g_1, g_2):
    x = leaf(paddle.to_tensor(x, 'float32'))
    g_1 = paddle.to_tensor(g_1, 'float32')
    g_2 = paddle.to_tensor(g_2, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    t1, = program(x)
    slope, = paddle.grad([t1], [x], [g_1], create_graph=True)
    t3 = slope * x
    if not t3.stop_gradient:
        t3.backward(g_2)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'g_1 afterwards': numpy(g_1), 'g_2 afterwards': numpy(g_2)}
    seen['evidence'] = {'compiled': any(f.get_traced_count() for f in traces)}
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
    g_2=np.array([[1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0]], 'float32'),
)
check('gradient of x', right=np.array([[9.0, 36.0, 81.0], [2.25, 20.25, 56.25], [0.5625, 5.0625, 144.0], [225.0, 324.0, 441.0]]), tolerance=np.array([[1.83e-05, 6.55e-05, 0.000157], [9.17e-06, 4.81e-05, 0.000158], [5.08e-06, 1.3e-05, 0.000355], [0.000519, 0.000644, 0.00109]]))
