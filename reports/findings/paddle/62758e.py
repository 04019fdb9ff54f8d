# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float32: backward raised AssertionError: Tensor shape not match, Tensor of
# grad_tensor [ a tensor ] with shape paddle.Size([1]) mismatch Tensor [ eager_tmp_0 ] with shape
# paddle.Size([])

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


def program(x, q):
    out = paddle.quantile(x, q, None, False, 'linear')
    return out,


def run(x, q, g_out):
    x = leaf(paddle.to_tensor(x, 'float32'))
    q = leaf(paddle.to_tensor(q, 'float32'))
    g_out = paddle.to_tensor(g_out, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, q)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen['gradient of q'] = numpy(q.grad)
    seen |= {'x afterwards': numpy(x), 'q afterwards': numpy(q), 'g_out afterwards': numpy(g_out)}
    return seen


results = run(
    x=np.array([1.0], 'float32'),
    q=np.array([0.5], 'float32'),
    g_out=np.array([1.0], 'float32'),
)
