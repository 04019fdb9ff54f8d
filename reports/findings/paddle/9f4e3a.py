# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float32: gradient of x is 20.0855 at [0, 2], but should be
# 80.3421, where x = 3 (12 of 12 elements wrong)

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


class Custom_my_exp(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        ctx.stopped = [x.stop_gradient]
        out = paddle.exp(x)
        ctx.save_for_backward(out)
        return out

    @staticmethod
    def backward(ctx, g_0):
        out, = ctx.saved_tensor()
        t1 = g_0 * out
        return None if ctx.stopped[0] else t1,

def my_exp(x):
    return Custom_my_exp.apply(x),


def program(x):
    out, = my_exp(x)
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
check('gradient of x', right=np.array([[5.4365637, 22.167168, 80.342148], [2.4730819, 11.2042227, 42.638729], [1.6050318, 3.70475, 272.99075], [890.47895, 2824.0016, 8773.065]]), tolerance=np.array([[1.03e-05, 4.88e-05, 0.000165], [7.22e-06, 2.13e-05, 9.33e-05], [6.64e-06, 1.01e-05, 0.000788], [0.00283, 0.00746, 0.032]]))
