# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float32: gradient of x #2 is 5.71205 at [0, 0], but should be
# 0.571205, where x = 1, scale = 2 (8 of 8 elements wrong)
# Pattern: scaled by 10.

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


def program(x, scale):
    t1 = paddle.sin(x)
    t2 = paddle.tanh(t1)
    out = t2 * scale
    return out,


program = static(program)


def run(x, scale, g_2):
    x = leaf(paddle.to_tensor(x, 'float32'))
    scale = paddle.to_tensor(scale, 'float32')
    g_2 = paddle.to_tensor(g_2, 'float32')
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
    x=np.array([[1.0, 2.0], [3.0, 0.5], [1.5, 2.5], [0.25, 0.75]], 'float32'),
    scale=np.array([[2.0, 3.0], [0.5, 1.5], [2.5, 0.25], [0.75, 4.0]], 'float32'),
    g_2=np.array([[1.0, 1.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0]], 'float32'),
)
if 'raised' in results:
    raise SystemExit(0)  # That is right too.
check('gradient of x #2', right=np.array([[0.57120515, -0.59981918], [-0.48526788, 1.05478026], [0.07455325, -0.14275283], [0.6839589, 1.8990093]]), tolerance=np.array([[1.01e-06, 2e-06], [1.02e-06, 3.1e-06], [4.25e-07, 3.84e-07], [1.88e-06, 5.75e-06]]))
