# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float64: forward raised ValueError: The dimension of input should be 2 or 1
# but receive input's shape: paddle.Size([])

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


def program(x, a, b):
    out = paddle.addmm(x, a, b, beta=1.0, alpha=1.0)
    return out,


def run(x, a, b, g_out):
    x = leaf(paddle.to_tensor(x, 'float64'))
    a = leaf(paddle.to_tensor(a, 'float64'))
    b = leaf(paddle.to_tensor(b, 'float64'))
    g_out = paddle.to_tensor(g_out, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, a, b)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen['gradient of a'] = numpy(a.grad)
    seen['gradient of b'] = numpy(b.grad)
    seen |= {'x afterwards': numpy(x), 'a afterwards': numpy(a), 'b afterwards': numpy(b), 'g_out afterwards': numpy(g_out)}
    return seen


results = run(
    x=np.array(1.0),
    a=np.array([[2.0]]),
    b=np.array([[3.0]]),
    g_out=np.array([[1.0]]),
)
