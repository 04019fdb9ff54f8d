# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, recompute:reentrant, float32: forward raised ValueError: (InvalidArgument)
# RecomputeFunction : Leaf Var (a tensor) that doesn't stop gradient can't use inplace strategy.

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


def region(x, skip):
    t1 = paddle.tanh(x)
    out0 = t1 * skip
    return out0, skip


region = recompute(region)


def program(x, skip):
    y, passed = region(x, skip)
    t3 = paddle.sin(passed)
    out = y + t3
    return out,


def run(x, skip):
    x = leaf(paddle.to_tensor(x, 'float32'))
    skip = leaf(paddle.to_tensor(skip, 'float32'))
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    entries.clear()
    out, = program(x, skip)
    seen['out'] = numpy(out)
    seen |= {'x afterwards': numpy(x), 'skip afterwards': numpy(skip)}
    seen['evidence'] = {'recomputed': sum(entries) > 0}
    return seen


results = run(
    x=np.array([[1.0, 2.0, 3.0, 0.5], [1.5, 2.5, 0.25, 0.75], [4.0, 5.0, 6.0, 7.0], [3.5, 0.125, 4.5, 5.5]], 'float32'),
    skip=np.array([[2.0, 3.0, 0.5, 1.5], [2.5, 0.25, 0.75, 4.0], [5.0, 6.0, 7.0, 3.5], [0.125, 4.5, 5.5, 6.5]], 'float32'),
)
