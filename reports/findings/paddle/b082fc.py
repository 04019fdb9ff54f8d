# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float32: gradient of x is 1 at [0, 1], but should be -0.248441,
# where x = 2 (8 of 8 elements wrong)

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


def run(x, w, g_1):
    x = leaf(paddle.to_tensor(x, 'float32'))
    w = leaf(paddle.to_tensor(w, 'float32'))
    g_1 = paddle.to_tensor(g_1, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    with paddle.no_grad():
        first, = program(x, w)
    t2, = program(x, w)
    y = t2 + x
    if not y.stop_gradient:
        y.backward(g_1)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'w afterwards': numpy(w), 'g_1 afterwards': numpy(g_1)}
    seen['evidence'] = {'compiled': any(f.get_traced_count() for f in traces)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0, 2.0], [3.0, 0.5], [1.5, 2.5], [0.25, 0.75]], 'float32'),
    w=np.array([2.0, 3.0], 'float32'),
    g_1=np.array([[1.0, 1.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0]], 'float32'),
)
check('gradient of x', right=np.array([[2.0806046, -0.2484405], [-0.979985, 3.6327477], [1.1414744, -1.4034308], [2.9378248, 3.1950666]]), tolerance=np.array([[3.54e-06, 2.4e-06], [4.06e-06, 6.29e-06], [1.33e-06, 5.28e-06], [5.21e-06, 5.36e-06]]))
