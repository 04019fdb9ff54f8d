# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, recompute:reentrant, float32: backward raised AssertionError: The argument
# 'tensors' of paddle.autograd.backward contains duplicate paddle.Tensor object.

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device("cpu")
paddle.disable_signal_handler()  # Its handler can turn a crash into a hang.
paddle.set_flags({"FLAGS_new_executor_serial_run": True})  # Its threads crash at random.


entries = []


def distinct(outputs):
    # Paddle does not differentiate a list that holds one tensor twice.
    return [x.clone() if any(x is y for y in outputs[:n]) else x for n, x in enumerate(outputs)]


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


def program(x):
    t1 = paddle.sin(x)
    y = t1 * x
    return y, y


program = recompute(program)


def run(x, g_1, g_2):
    x = leaf(paddle.to_tensor(x, 'float32'))
    g_1 = paddle.to_tensor(g_1, 'float32')
    g_2 = paddle.to_tensor(g_2, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    entries.clear()
    first, second = program(x)
    pairs = [(out, g) for out, g in [(first, g_1), (second, g_2)] if not out.stop_gradient]
    if pairs:
        paddle.autograd.backward(distinct([out for out, _ in pairs]), [g for _, g in pairs])
    seen['first'] = numpy(first)
    seen |= {'x afterwards': numpy(x), 'g_1 afterwards': numpy(g_1), 'g_2 afterwards': numpy(g_2)}
    seen['evidence'] = {'recomputed': sum(entries) > 0}
    return seen


results = run(
    x=np.array([[1.0, 2.0, 3.0, 0.5], [1.5, 2.5, 0.25, 0.75], [4.0, 5.0, 6.0, 7.0], [3.5, 0.125, 4.5, 5.5]], 'float32'),
    g_1=np.array([[1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0]], 'float32'),
    g_2=np.array([[1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0]], 'float32'),
)
