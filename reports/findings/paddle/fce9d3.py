# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, eager, float32: second-order gradient of x is nan, but should be 0, where x = 100;
# second-order gradient of g_out is nan, but should be 1, where x = 100
# Pattern: NaN where x is 100 or more.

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


def program(x):
    out = F.elu(x, 1.0)
    return out,


def run(x, g_out, g_first_grad_x):
    x = leaf(paddle.to_tensor(x, 'float32'))
    g_out = leaf(paddle.to_tensor(g_out, 'float32'))
    g_first_grad_x = paddle.to_tensor(g_first_grad_x, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x)
    first_grad_x, = gradients([out], [x], [g_out])
    if not first_grad_x.stop_gradient:
        first_grad_x.backward(g_first_grad_x)
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(first_grad_x)
    seen['second-order gradient of x'] = numpy(x.grad)
    seen['second-order gradient of g_out'] = numpy(g_out.grad)
    seen |= {'x afterwards': numpy(x), 'g_out afterwards': numpy(g_out), 'g_first_grad_x afterwards': numpy(g_first_grad_x)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array(100.0, 'float32'),
    g_out=np.array(1.0, 'float32'),
    g_first_grad_x=np.array(1.0, 'float32'),
)
check('second-order gradient of x', right=np.array(0.0), tolerance=np.array(0.000203))
check('second-order gradient of g_out', right=np.array(1.0), tolerance=np.array(1.01e-06))
