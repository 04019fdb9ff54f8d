# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float64: gradient of x #2 is -4.85268 at [0, 2], but should be
# -0.485268, where x = 3, scale = 0.5 (12 of 12 elements wrong)
# Pattern: scaled by 10.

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


def program(x, scale):
    t1 = paddle.sin(x)
    t2 = paddle.tanh(t1)
    out = t2 * scale
    return out,


program = static(program)


def run(x, scale, g_2):
    x = leaf(paddle.to_tensor(x, 'float64'))
    scale = paddle.to_tensor(scale, 'float64')
    g_2 = paddle.to_tensor(g_2, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    y, = program(x, scale)
    scale = scale.multiply_(paddle.full([], 10.0, scale.dtype))
    import re
    try:
        if not y.stop_gradient:
            y.backward(g_2)
        seen['gradient of x #2'] = numpy(x.grad)
    except Exception as error:
        if not re.search('has been modified by an inplace operation|You calculate backward twice', str(error)):
            raise
        seen['raised'] = True
    seen |= {'x afterwards': numpy(x), 'g_2 afterwards': numpy(g_2)}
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
    scale=np.array([[2.0, 3.0, 0.5], [1.5, 2.5, 0.25], [0.75, 4.0, 5.0], [6.0, 7.0, 3.5]]),
    g_2=np.array([[1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0]]),
)
if 'raised' in results:
    raise SystemExit(0)  # That is right too.
check('gradient of x #2', right=np.array([[0.5712051475479154, -0.5998191790117271, -0.4852678846802863], [1.0547802648929763, 0.07455325217269412, -0.14275283358970683], [0.6839589135129989, 1.8990092653774058, -1.9329435507374468], [0.7603846352928286, 6.2225994531124895, 1.7621365758110263]]), tolerance=np.array([[3.97e-15, 3.9e-15, 2.41e-15], [5.41e-15, 1.1e-15, 1.08e-15], [3.88e-15, 1.11e-14, 1.55e-14], [1.03e-14, 3.99e-14, 8.96e-15]]))
