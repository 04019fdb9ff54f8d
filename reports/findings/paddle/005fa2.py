# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float64: forward raised ValueError: (InvalidArgument) Output_height and
# padding(padding_up, padding_down) are inconsistent.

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


def program(x, weight):
    out = F.conv2d_transpose(x, weight, None, (1, 2), 0, 1, dilation=(2, 1), groups=1)
    return out,


def run(x, weight, g_out):
    x = leaf(paddle.to_tensor(x, 'float64'))
    weight = leaf(paddle.to_tensor(weight, 'float64'))
    g_out = paddle.to_tensor(g_out, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, weight)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen['gradient of weight'] = numpy(weight.grad)
    seen |= {'x afterwards': numpy(x), 'weight afterwards': numpy(weight), 'g_out afterwards': numpy(g_out)}
    return seen


results = run(
    x=np.array([[[[1.0]]]]),
    weight=np.array([[[[2.0]]]]),
    g_out=np.array([[[[1.0, 1.0], [1.0, 1.0]]]]),
)
