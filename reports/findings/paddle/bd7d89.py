# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float32: forward raised ValueError: (InvalidArgument) max should be greater
# than or equal to min. But received min = 2.000000, max = -3.000000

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


def program(x, min, max):
    out = paddle.clip(x, min, max)
    return out,


def run(x, min, max, g_out):
    x = leaf(paddle.to_tensor(x, 'float32'))
    min = leaf(paddle.to_tensor(min, 'float32'))
    max = leaf(paddle.to_tensor(max, 'float32'))
    g_out = paddle.to_tensor(g_out, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, min, max)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen['gradient of min'] = numpy(min.grad)
    seen['gradient of max'] = numpy(max.grad)
    seen |= {'x afterwards': numpy(x), 'min afterwards': numpy(min), 'max afterwards': numpy(max), 'g_out afterwards': numpy(g_out)}
    return seen


results = run(
    x=np.array(1.0, 'float32'),
    min=np.array(2.0, 'float32'),
    max=np.array(-3.0, 'float32'),
    g_out=np.array(0.5, 'float32'),
)
