# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float64: gradient of x #2 is -2.94664 at [2, 1], but should be
# 0.0265922, where x = 2.5 (8 of 8 elements wrong)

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


def program(x):
    out = paddle.tanh(x)
    return out,


program = static(program)


def run(x, g_2):
    x = leaf(paddle.to_tensor(x, 'float64'))
    g_2 = paddle.to_tensor(g_2, 'float64')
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
    x=np.array([[1.0, 2.0], [3.0, 0.5], [1.5, 2.5], [0.25, 0.75]]),
    g_2=np.array([[1.0, 1.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0]]),
)
if 'raised' in results:
    raise SystemExit(0)  # That is right too.
check('gradient of x #2', right=np.array([[0.41997434161402597, 0.0706508248531645], [0.0098660371654402, 0.7864477329659274], [0.18070663892364855, 0.0265922266831606], [0.940014848806378, 0.5965858082813315]]), tolerance=np.array([[3.04e-15, 3.85e-15], [3.81e-15, 3.1e-15], [3.42e-15, 3.23e-15], [3.82e-15, 2.76e-15]]))
