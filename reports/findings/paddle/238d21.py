# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float32: the process was killed by signal 11 (Segmentation fault)

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device("cpu")
paddle.disable_signal_handler()  # Its handler can turn a crash into a hang.
paddle.set_flags({"FLAGS_new_executor_serial_run": True})  # Its threads crash at random.


def leaf(tensor):
    tensor.stop_gradient = False
    return tensor


def numpy(tensor):
    if tensor is None:
        return None
    return np.array(tensor.numpy())


def program(x):
    out0, out1, out2 = paddle.unstack(x, 0)
    return out0, out1, out2


def run(x, g_out0):
    x = leaf(paddle.to_tensor(x, 'float32'))
    g_out0 = paddle.to_tensor(g_out0, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out0, out1, out2 = program(x)
    if not out0.stop_gradient:
        out0.backward(g_out0)
    seen['out0'] = numpy(out0)
    seen['out1'] = numpy(out1)
    seen['out2'] = numpy(out2)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'g_out0 afterwards': numpy(g_out0)}
    return seen


results = run(
    x=np.array([1.0, 2.0, 3.0], 'float32'),
    g_out0=np.array(1.0, 'float32'),
)
