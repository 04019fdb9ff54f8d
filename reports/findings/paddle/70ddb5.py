# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float32: backward raised AssertionError: Tensor shape not match,
# Tensor of grad_tensor [ a tensor ] with shape paddle.Size([0, 2]) mismatch Tensor [ output_0 ]
# with shape paddle.Size([0, -1])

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
    out = paddle.topk(x, 2, -1, True, sorted=True)[0]
    return out,


program = static(program)


def run(x, g_out):
    x = leaf(paddle.to_tensor(x, 'float32'))
    g_out = paddle.to_tensor(g_out, 'float32')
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
    x=np.zeros((0, 2), 'float32'),
    g_out=np.zeros((0, 2), 'float32'),
)
