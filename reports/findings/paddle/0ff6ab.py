# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float32: backward raised AssertionError: Tensor shape not match, Tensor of
# grad_tensor [ a tensor ] with shape paddle.Size([1, 1]) mismatch Tensor [ eager_tmp_0 ] with
# shape paddle.Size([1, 1, 1])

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


def program(target, x):
    out = F.cross_entropy(paddle.moveaxis(x, 1, -1), target, ignore_index=0, soft_label=False, reduction='none', label_smoothing=1.0)
    return out,


def run(target, x, g_out):
    target = paddle.to_tensor(target, 'int64')
    x = leaf(paddle.to_tensor(x, 'float32'))
    g_out = paddle.to_tensor(g_out, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(target, x)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'target afterwards': numpy(target), 'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out)}
    return seen


results = run(
    target=np.array([[0]], 'int64'),
    x=np.array([[[1.0]]], 'float32'),
    g_out=np.array([[1.0]], 'float32'),
)
