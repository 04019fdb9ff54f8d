# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float64: backward raised ValueError: (InvalidArgument) The
# variable middle_1 should exist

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
    out = paddle.linalg.matrix_exp(x)
    return out,


program = static(program)


def run(x, g_out):
    x = leaf(paddle.to_tensor(x, 'float64'))
    g_out = paddle.to_tensor(g_out, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out)}
    seen['evidence'] = {'compiled': any(f.get_traced_count() for f in traces)}
    return seen


results = run(
    x=np.array([[1.0, 2.0], [3.0, 0.5]]),
    g_out=np.array([[1.0, 1.0], [1.0, 1.0]]),
)
