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
    out0, out1 = paddle.linalg.qr(x, mode='reduced')
    return out0, out1


def run(x, g_out1):
    x = leaf(paddle.to_tensor(x, 'float32'))
    g_out1 = paddle.to_tensor(g_out1, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out0, out1 = program(x)
    if not out1.stop_gradient:
        out1.backward(g_out1)
    seen['out0'] = numpy(out0)
    seen['out1'] = numpy(out1)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'g_out1 afterwards': numpy(g_out1)}
    return seen


results = run(
    x=np.array([[1.0]], 'float32'),
    g_out1=np.array([[1.0]], 'float32'),
)
