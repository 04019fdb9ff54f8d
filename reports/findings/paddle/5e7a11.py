# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, recompute:non_reentrant, float64: backward raised RuntimeError:
# (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly.

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device("cpu")
paddle.disable_signal_handler()  # Its handler can turn a crash into a hang.
paddle.set_flags({"FLAGS_new_executor_serial_run": True})  # Its threads crash at random.


entries = []


def leaf(tensor):
    tensor.stop_gradient = False
    return tensor


def recompute(function):
    def region(*inputs):
        entries.append(1)
        return function(*inputs)

    def call(*inputs):
        entries.append(-1)  # Any entry beyond this call's own is a recomputation.
        return paddle.distributed.fleet.utils.recompute(region, *inputs, use_reentrant=False)

    return call


def numpy(tensor):
    if tensor is None:
        return None
    return np.array(tensor.numpy())


def region1(x, y):
    out = x * y
    return out,


region1 = recompute(region1)


def program(y, x):
    out, = region1(x, y)
    return out,


def run(y, x, g_out):
    y = leaf(paddle.to_tensor(y, 'float64'))
    x = leaf(paddle.to_tensor(x, 'float64'))
    g_out = paddle.to_tensor(g_out, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    entries.clear()
    out, = program(y, x)
    if not out.stop_gradient:
        out.backward(g_out)
    seen['out'] = numpy(out)
    seen['gradient of y'] = numpy(y.grad)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'y afterwards': numpy(y), 'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out)}
    seen['evidence'] = {'recomputed': sum(entries) > 0}
    return seen


results = run(
    y=np.zeros((0,), 'float64'),
    x=np.zeros((0,), 'float64'),
    g_out=np.zeros((0,), 'float64'),
)
