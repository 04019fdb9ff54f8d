# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float32: second-order gradient of x is 0, but should be 1, where
# x = 1, y = 2; second-order gradient of y is 0, but should be 1, where x = 1, y = 2
# Pattern: zero.

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device("cpu")
paddle.disable_signal_handler()  # Its handler can turn a crash into a hang.
paddle.set_flags({"FLAGS_new_executor_serial_run": True})  # Its threads crash at random.


traces = []


def static(function):
    traces.append(paddle.jit.to_static(function, full_graph=True, backend=None))
    return traces[-1]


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


def program(x, y):
    out = x * y
    return out,


program = static(program)


def run(x, y, g_out, g_first_grad_x, g_first_grad_y):
    x = leaf(paddle.to_tensor(x, 'float32'))
    y = leaf(paddle.to_tensor(y, 'float32'))
    g_out = leaf(paddle.to_tensor(g_out, 'float32'))
    g_first_grad_x = paddle.to_tensor(g_first_grad_x, 'float32')
    g_first_grad_y = paddle.to_tensor(g_first_grad_y, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, y)
    first_grad_x, first_grad_y = gradients([out], [x, y], [g_out])
    pairs = [(out, g) for out, g in [(first_grad_x, g_first_grad_x), (first_grad_y, g_first_grad_y)] if not out.stop_gradient]
    if pairs:
        paddle.autograd.backward(distinct([out for out, _ in pairs]), [g for _, g in pairs])
    seen['out'] = numpy(out)
    seen['gradient of x'] = numpy(first_grad_x)
    seen['gradient of y'] = numpy(first_grad_y)
    seen['second-order gradient of x'] = numpy(x.grad)
    seen['second-order gradient of y'] = numpy(y.grad)
    seen['second-order gradient of g_out'] = numpy(g_out.grad)
    seen |= {'x afterwards': numpy(x), 'y afterwards': numpy(y), 'g_out afterwards': numpy(g_out), 'g_first_grad_x afterwards': numpy(g_first_grad_x), 'g_first_grad_y afterwards': numpy(g_first_grad_y)}
    seen['evidence'] = {'compiled': any(f.get_traced_count() for f in traces)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array(1.0, 'float32'),
    y=np.array(2.0, 'float32'),
    g_out=np.array(1.0, 'float32'),
    g_first_grad_x=np.array(1.0, 'float32'),
    g_first_grad_y=np.array(1.0, 'float32'),
)
check('second-order gradient of x', right=np.array(1.0), tolerance=np.array(4.16e-06))
check('second-order gradient of y', right=np.array(1.0), tolerance=np.array(4.61e-06))
check('second-order gradient of g_out', right=np.array(3.0), tolerance=np.array(4.35e-06))
