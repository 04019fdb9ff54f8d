# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float64: forward raised TypeError: (InvalidType) full():
# argument (position 2) must be double, but got EagerParamBase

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


def numpy(tensor):
    if tensor is None:
        return None
    return np.array(tensor.numpy())


def run(a, b, c, offset):
    a = leaf(paddle.to_tensor(a, 'float64'))
    b = leaf(paddle.to_tensor(b, 'float64'))
    c = leaf(paddle.to_tensor(c, 'float64'))
    offset = paddle.nn.Parameter(paddle.to_tensor(offset, 'float64'), requires_grad=False)
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    class Custom_ordered(paddle.autograd.PyLayer):
        @staticmethod
        def forward(ctx, first, second, third):
            ctx.stopped = [first.stop_gradient, second.stop_gradient, third.stop_gradient]
            t1 = first * second
            t2 = 3.0 * third
            t3 = t1 - t2
            out = t3 + offset
            ctx.save_for_backward(first, second)
            return out

        @staticmethod
        def backward(ctx, g_0):
            first, second = ctx.saved_tensor()
            t1 = g_0 * second
            t2 = g_0 * first
            t3 = (-3.0) * g_0
            return None if ctx.stopped[0] else t1, None if ctx.stopped[1] else t2, None if ctx.stopped[2] else t3

    def ordered(first, second, third):
        return Custom_ordered.apply(first, second, third),
    def program(a, b, c):
        t1, = ordered(c, a, b)
        out = paddle.sin(t1)
        return out,
    program = static(program)
    out, = program(a, b, c)
    seen['out'] = numpy(out)
    seen |= {'a afterwards': numpy(a), 'b afterwards': numpy(b), 'c afterwards': numpy(c), 'offset afterwards': numpy(offset)}
    seen['evidence'] = {'compiled': any(f.get_traced_count() for f in traces)}
    return seen


results = run(
    a=np.array([[1.0, 2.0, 3.0, 0.5], [1.5, 2.5, 0.25, 0.75], [4.0, 5.0, 6.0, 7.0], [3.5, 0.125, 4.5, 5.5]]),
    b=np.array([[2.0, 3.0, 0.5, 1.5], [2.5, 0.25, 0.75, 4.0], [5.0, 6.0, 7.0, 3.5], [0.125, 4.5, 5.5, 6.5]]),
    c=np.array([[3.0, 0.5, 1.5, 2.5], [0.25, 0.75, 4.0, 5.0], [6.0, 7.0, 3.5, 0.125], [4.5, 5.5, 6.5, 1.0]]),
    offset=np.array([[0.5, 1.5, 2.5, 0.25], [0.75, 4.0, 5.0, 6.0], [7.0, 3.5, 0.125, 4.5], [5.5, 6.5, 1.0, 2.0]]),
)
