# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float32: gradient of x is 1 at [2, 0], but should be -2.95743,
# where x = 4 (16 of 16 elements wrong)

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


def program(x, w):
    t1 = paddle.sin(x)
    out = t1 * w
    return out,


program = static(program)


def run(x, w, g_1, g_2):
    x = leaf(paddle.to_tensor(x, 'float32'))
    w = leaf(paddle.to_tensor(w, 'float32'))
    g_1 = paddle.to_tensor(g_1, 'float32')
    g_2 = paddle.to_tensor(g_2, 'float32')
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
    x=np.array([[1.0, 2.0, 3.0, 0.5], [1.5, 2.5, 0.25, 0.75], [4.0, 5.0, 6.0, 7.0], [3.5, 0.125, 4.5, 5.5]], 'float32'),
    w=np.array([2.0, 3.0, 0.5, 1.5], 'float32'),
    g_1=np.array([[1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0]], 'float32'),
    g_2=np.array([[1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0]], 'float32'),
)
check('gradient of x', right=np.array([[-2.6371897, 7.8112225, 1.06985387, -0.8933097], [0.43551997, 9.6303185, 0.8801436, -1.2443637], [-2.957433, 5.89619, 1.13414323, -1.2288666], [-1.6279464, -1.2266356, 0.89697038, 3.249978]]), tolerance=np.array([[1.52e-05, 3.43e-05, 1.55e-06, 7.91e-06], [2.66e-06, 2.92e-05, 1.58e-06, 7.95e-06], [9.46e-06, 1.39e-05, 1.72e-06, 7.77e-06], [8.99e-06, 8.41e-06, 1.39e-06, 7.33e-06]]))
