# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float32: backward raised SystemError: (Fatal) Unable to fill empty grad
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


def program(arrays1, arrays3):
    out = paddle.stack([arrays1, arrays3], 0)
    return out,


def run(arrays1, arrays3, g_out, g_first_grad_arrays3):
    arrays1 = paddle.to_tensor(arrays1, 'float32')
    arrays3 = leaf(paddle.to_tensor(arrays3, 'float32'))
    g_out = leaf(paddle.to_tensor(g_out, 'float32'))
    g_first_grad_arrays3 = paddle.to_tensor(g_first_grad_arrays3, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(arrays1, arrays3)
    first_grad_arrays3, = gradients([out], [arrays3], [g_out])
    if not first_grad_arrays3.stop_gradient:
        first_grad_arrays3.backward(g_first_grad_arrays3)
    seen['out'] = numpy(out)
    seen['gradient of arrays3'] = numpy(first_grad_arrays3)
    seen['second-order gradient of arrays3'] = numpy(arrays3.grad)
    seen['second-order gradient of g_out'] = numpy(g_out.grad)
    seen |= {'arrays1 afterwards': numpy(arrays1), 'arrays3 afterwards': numpy(arrays3), 'g_out afterwards': numpy(g_out), 'g_first_grad_arrays3 afterwards': numpy(g_first_grad_arrays3)}
    return seen


results = run(
    arrays1=np.array(1.0, 'float32'),
    arrays3=np.array(2.0, 'float32'),
    g_out=np.array([1.0, 1.0], 'float32'),
    g_first_grad_arrays3=np.array(1.0, 'float32'),
)
