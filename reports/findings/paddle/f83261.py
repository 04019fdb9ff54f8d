# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float64: forward raised ValueError: (InvalidArgument) The value
# (0) of the non-singleton dimension does not match the corresponding value (1) in shape for
# expand_v2 op.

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


def program(x, value):
    out = (__copy := x.clone(), __copy.__setitem__((..., slice(None, -4, None)), value))[0]
    return out,


program = static(program)


def run(x, value, g_out):
    x = leaf(paddle.to_tensor(x, 'float64'))
    value = leaf(paddle.to_tensor(value, 'float64'))
    g_out = paddle.to_tensor(g_out, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, value)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen['gradient of value'] = numpy(value.grad)
    seen |= {'x afterwards': numpy(x), 'value afterwards': numpy(value), 'g_out afterwards': numpy(g_out)}
    seen['evidence'] = {'compiled': any(f.get_traced_count() for f in traces)}
    return seen


results = run(
    x=np.array([1.0]),
    value=np.zeros((0,), 'float64'),
    g_out=np.array([1.0]),
)
