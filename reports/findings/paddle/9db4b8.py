# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float32: gradient of x #2 is -2.62959 at [1, 1], but should be
# 0.180707, where x = 1.5 (12 of 12 elements wrong)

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


def program(x):
    out = paddle.tanh(x)
    return out,


program = static(program)


def run(x, g_2):
    x = leaf(paddle.to_tensor(x, 'float32'))
    g_2 = paddle.to_tensor(g_2, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    y, = program(x)
    import re
    try:
        y = y.add_(paddle.full([], 1.0, y.dtype))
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
    x=np.array([[1.0, 2.0, 3.0], [0.5, 1.5, 2.5], [0.25, 0.75, 4.0], [5.0, 6.0, 7.0]], 'float32'),
    g_2=np.array([[1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0]], 'float32'),
)
if 'raised' in results:
    raise SystemExit(0)  # That is right too.
check('gradient of x #2', right=np.array([[0.41997434, 0.07065082, 0.00986604], [0.78644773, 0.18070664, 0.02659223], [0.94001485, 0.5965858, 0.00134095], [0.0001816, 2.458e-05, 3.33e-06]]), tolerance=np.array([[1.24e-06, 2e-06, 1.59e-06], [1.68e-06, 1.28e-06, 2.34e-06], [1.33e-06, 1.48e-06, 2.78e-06], [1.78e-06, 2.24e-06, 1.56e-06]]))
