# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float32: backward raised ValueError: (InvalidArgument) The X@GRAD in
# InstanceNormGradInferMeta can't be nullptr.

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


def program(bias, x):
    out = F.instance_norm(x, weight=None, bias=bias, eps=1e-05)
    return out,


def run(bias, x, g_out):
    bias = leaf(paddle.to_tensor(bias, 'float32'))
    x = paddle.to_tensor(x, 'float32')
    g_out = paddle.to_tensor(g_out, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(bias, x)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of bias'] = numpy(bias.grad)
    seen |= {'bias afterwards': numpy(bias), 'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out)}
    return seen


results = run(
    bias=np.array([1.0], 'float32'),
    x=np.array([[[2.0, 3.0]]], 'float32'),
    g_out=np.array([[[1.0, 1.0]]], 'float32'),
)
