# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float32: second-order gradient of g_out is 0, but should be 1, where x = 1,
# weight = 2
# Pattern: zero.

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


def program(x, weight):
    out = F.conv2d(x, weight, None, 1, 0, 1, 1)
    return out,


def run(x, weight, g_out, g_first_grad_weight):
    x = paddle.to_tensor(x, 'float32')
    weight = leaf(paddle.to_tensor(weight, 'float32'))
    g_out = leaf(paddle.to_tensor(g_out, 'float32'))
    g_first_grad_weight = paddle.to_tensor(g_first_grad_weight, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, weight)
    first_grad_weight, = gradients([out], [weight], [g_out])
    if not first_grad_weight.stop_gradient:
        first_grad_weight.backward(g_first_grad_weight)
    seen['out'] = numpy(out)
    seen['gradient of weight'] = numpy(first_grad_weight)
    seen['second-order gradient of weight'] = numpy(weight.grad)
    seen['second-order gradient of g_out'] = numpy(g_out.grad)
    seen |= {'x afterwards': numpy(x), 'weight afterwards': numpy(weight), 'g_out afterwards': numpy(g_out), 'g_first_grad_weight afterwards': numpy(g_first_grad_weight)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[[[1.0]]]], 'float32'),
    weight=np.array([[[[2.0]]]], 'float32'),
    g_out=np.array([[[[1.0]]]], 'float32'),
    g_first_grad_weight=np.array([[[[1.0]]]], 'float32'),
)
check('second-order gradient of g_out', right=np.array([[[[1.0]]]]), tolerance=np.array([[[[1.59e-06]]]]))
