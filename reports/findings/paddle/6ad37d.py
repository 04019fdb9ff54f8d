# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float64: backward raised SystemError: (Fatal) Unable to fill empty grad
# inputs due to empty GradSlotMeta

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device("cpu")
paddle.disable_signal_handler()  # Its handler can turn a crash into a hang.
paddle.set_flags({"FLAGS_new_executor_serial_run": True})  # Its threads crash at random.


def distinct(outputs):
    # Paddle does not differentiate a list that holds one tensor twice.
    return [x.clone() if any(x is y for y in outputs[:n]) else x for n, x in enumerate(outputs)]


def leaf(tensor):
    tensor.stop_gradient = False
    return tensor


def gradients(outputs, inputs, cotangents):
    pairs = [(out, g) for out, g in zip(outputs, cotangents) if not out.stop_gradient]
    found = [None] * len(inputs)
    if pairs:
        outputs, cotangents = map(list, zip(*pairs))
        found = paddle.grad(
            distinct(outputs), inputs, cotangents, create_graph=True, allow_unused=True
        )
    return [paddle.zeros_like(x) if g is None else g for x, g in zip(inputs, found)]


def numpy(tensor):
    if tensor is None:
        return None
    return np.array(tensor.numpy())


def program(x, append):
    out = paddle.diff(x, 1, -1, None, append)
    return out,


def run(x, append, g_out, g_first_grad_append):
    x = paddle.to_tensor(x, 'float64')
    append = leaf(paddle.to_tensor(append, 'float64'))
    g_out = leaf(paddle.to_tensor(g_out, 'float64'))
    g_first_grad_append = paddle.to_tensor(g_first_grad_append, 'float64')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, append)
    first_grad_append, = gradients([out], [append], [g_out])
    if not first_grad_append.stop_gradient:
        first_grad_append.backward(g_first_grad_append)
    seen['out'] = numpy(out)
    seen['gradient of append'] = numpy(first_grad_append)
    seen['second-order gradient of append'] = numpy(append.grad)
    seen['second-order gradient of g_out'] = numpy(g_out.grad)
    seen |= {'x afterwards': numpy(x), 'append afterwards': numpy(append), 'g_out afterwards': numpy(g_out), 'g_first_grad_append afterwards': numpy(g_first_grad_append)}
    return seen


results = run(
    x=np.array([1.0]),
    append=np.array([2.0]),
    g_out=np.array([1.0]),
    g_first_grad_append=np.array([1.0]),
)
