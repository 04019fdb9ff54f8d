# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float64: forward raised ValueError: (InvalidArgument) BroadCastTensorsDims
# requires at least one input tensor to have rank greater than zero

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


def program(x, indices, values):
    out = paddle.index_put(x, tuple(indices.unbind()), values, False)
    return out,


def run(x, indices, values, g_out):
    x = leaf(paddle.to_tensor(x, 'float64'))
    indices = paddle.to_tensor(indices, 'int64')
    values = paddle.to_tensor(values, 'float64')
    g_out = paddle.to_tensor(g_out, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, indices, values)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'indices afterwards': numpy(indices), 'values afterwards': numpy(values), 'g_out afterwards': numpy(g_out)}
    return seen


results = run(
    x=np.array([[1.0]]),
    indices=np.array([-1], 'int64'),
    values=np.array([2.0]),
    g_out=np.array([[1.0]]),
)
