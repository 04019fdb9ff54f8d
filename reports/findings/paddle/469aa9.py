# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, recompute:reentrant, float64: backward raised ValueError: (InvalidArgument)
# GradNodePyLayer_RecomputeFunction's backward function should return None at 1 position, because
# it's forward Tensor's stopgradient is true.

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
        return paddle.distributed.fleet.utils.recompute(region, *inputs, use_reentrant=True)

    return call


def numpy(tensor):
    if tensor is None:
        return None
    return np.array(tensor.numpy())


def program(x, w):
    t1 = paddle.sin(x)
    out = t1 * w
    return out,


program = recompute(program)


def run(x, w, g_1):
    x = leaf(paddle.to_tensor(x, 'float64'))
    w = leaf(paddle.to_tensor(w, 'float64'))
    g_1 = paddle.to_tensor(g_1, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    entries.clear()
    t1, = program(x, w)
    slope, = paddle.grad([t1], [x], [g_1], create_graph=True)
    seen['slope'] = numpy(slope)
    seen |= {'x afterwards': numpy(x), 'w afterwards': numpy(w), 'g_1 afterwards': numpy(g_1)}
    seen['evidence'] = {'recomputed': sum(entries) > 0}
    return seen


results = run(
    x=np.array([[1.0, 2.0], [3.0, 0.5], [1.5, 2.5], [0.25, 0.75]]),
    w=np.array([2.0, 3.0]),
    g_1=np.array([[1.0, 1.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0]]),
)
