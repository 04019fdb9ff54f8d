# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float32: gradient of x is 0 at [1, 0], but should be 4.89136,
# where x = 0.5, w = 1.5 (12 of 12 elements wrong)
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


def leaf(tensor):
    tensor.stop_gradient = False
    return tensor


def vjp(function, inputs, cotangents):
    with paddle.enable_grad():
        inputs = [leaf(x.detach()) for x in inputs]
        return paddle.grad(list(function(*inputs)), inputs, cotangents, allow_unused=True)


def numpy(tensor):
    if tensor is None:
        return None
    return np.array(tensor.numpy())


def layer(x, w, b):
    t1 = F.linear(x, paddle.t(w), b)
    out = F.relu(t1)
    return out,


layer = static(layer)


class Custom_again(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x, w, b):
        ctx.stopped = [x.stop_gradient, w.stop_gradient, b.stop_gradient]
        out, = layer(x, w, b)
        ctx.save_for_backward(x, w, b)
        return out

    @staticmethod
    def backward(ctx, g_0):
        x, w, b = ctx.saved_tensor()
        t1, t2, t3 = vjp(layer, [x, w, b], [g_0])
        return None if ctx.stopped[0] else t1, None if ctx.stopped[1] else t2, None if ctx.stopped[2] else t3

def again(x, w, b):
    return Custom_again.apply(x, w, b),


def program(x, w, b):
    t1, = again(x, w, b)
    out = paddle.sin(t1)
    return out,


def run(x, w, b, g_1):
    x = leaf(paddle.to_tensor(x, 'float32'))
    w = leaf(paddle.to_tensor(w, 'float32'))
    b = leaf(paddle.to_tensor(b, 'float32'))
    g_1 = paddle.to_tensor(g_1, 'float32')
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, w, b)
    if not out.stop_gradient:
        out.backward(g_1)
    seen['gradient of x'] = numpy(x.grad)
    seen |= {'x afterwards': numpy(x), 'w afterwards': numpy(w), 'b afterwards': numpy(b), 'g_1 afterwards': numpy(g_1)}
    seen['evidence'] = {'compiled': any(f.get_traced_count() for f in traces)}
    return seen


def check(name, right, tolerance):
    for seen in results[name] if isinstance(results[name], list) else [results[name]]:
        seen = np.zeros(right.shape) if seen is None else seen
        close = seen.shape == right.shape and np.isfinite(seen) & (abs(seen - right) <= tolerance)
        if seen.shape != right.shape or not np.all(close | ~np.isfinite(right)):
            raise SystemExit(f"WRONG: {name} is {seen.tolist()}, not {right.tolist()}")


results = run(
    x=np.array([[1.0, 2.0, 3.0], [0.5, 1.5, 2.5], [0.25, 0.75, 4.0], [5.0, 6.0, 7.0]], 'float32'),
    w=np.array([[2.0, 3.0, 0.5], [1.5, 2.5, 0.25], [0.75, 4.0, 5.0], [6.0, 7.0, 3.5]], 'float32'),
    b=np.array([3.0, 0.5, 1.5, 2.5], 'float32'),
    g_1=np.array([[1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0]], 'float32'),
)
check('gradient of x', right=np.array([[2.81648, 7.132476, 5.444044], [4.891364, 5.809877, 3.197425], [-2.18783, -0.27836, 3.285105], [-0.25226, 0.21105, 0.6324]]), tolerance=np.array([[0.000358, 0.000417, 0.000216], [8.28e-05, 0.000121, 0.000146], [0.000223, 0.00027, 0.000158], [0.000941, 0.00118, 0.000724]]))
