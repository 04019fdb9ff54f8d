# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float64: gradient of x is 1 at [1, 1], but should be -6.57324,
# where x = 0.5 (8 of 8 elements wrong)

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


def program(x, w):
    t1 = paddle.sin(x)
    out = t1 * w
    return out,


program = static(program)


def run(x, w, g_1, g_2):
    x = leaf(paddle.to_tensor(x, 'float64'))
    w = leaf(paddle.to_tensor(w, 'float64'))
    g_1 = paddle.to_tensor(g_1, 'float64')
    g_2 = paddle.to_tensor(g_2, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    t1, = program(x, w)
    slope, = paddle.grad([t1], [x], [g_1], create_graph=True)
    t3 = slope * slope
    t4 = t3 + x
    if not t4.stop_gradient:
        t4.backward(g_2)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'w afterwards': numpy(w), 'g_1 afterwards': numpy(g_1), 'g_2 afterwards': numpy(g_2)}
    seen['evidence'] = {'compiled': any(f.get_traced_count() for f in traces)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0, 2.0], [3.0, 0.5], [1.5, 2.5], [0.25, 0.75]]),
    w=np.array([2.0, 3.0]),
    g_1=np.array([[1.0, 1.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0]]),
    g_2=np.array([[1.0, 1.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0]]),
)
check('gradient of x', right=np.array([[-2.6371897073027273, 7.811222457771355], [2.1176619927957034, -6.573238863271069], [0.4355199677605311, 9.630318471968247], [-0.917702154416812, -7.977454879436488]]), tolerance=np.array([[2.48e-14, 5.26e-14], [1.64e-14, 4.15e-14], [6.82e-15, 6.85e-14], [2.02e-14, 6.21e-14]]))
