# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float64: gradient of x is 1 at [3, 1], but should be 3.88051,
# where x = 6 (12 of 12 elements wrong)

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


def run(x, w, g_1):
    x = leaf(paddle.to_tensor(x, 'float64'))
    w = leaf(paddle.to_tensor(w, 'float64'))
    g_1 = paddle.to_tensor(g_1, 'float64')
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
    x=np.array([[1.0, 2.0, 3.0], [0.5, 1.5, 2.5], [0.25, 0.75, 4.0], [5.0, 6.0, 7.0]]),
    w=np.array([2.0, 3.0, 0.5]),
    g_1=np.array([[1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0]]),
)
check('gradient of x', right=np.array([[2.0806046117362795, -0.2484405096414273, 0.5050037516997773], [2.7551651237807455, 1.2122116050031086, 0.5994281922265332], [2.9378248434212892, 3.1950666066214626, 0.6731781895681941], [1.5673243709264524, 3.880510859951098, 1.3769511271716524]]), tolerance=np.array([[6.55e-15, 6.98e-15, 3.08e-15], [9.05e-15, 4.5e-15, 2.01e-15], [8.97e-15, 1.17e-14, 2.03e-15], [5.84e-15, 1.29e-14, 3.44e-15]]))
