# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float64: forward raised ValueError: (InvalidArgument) Python
# function has no return values or returns None. In this case, ret_num = 1 && ret[0] == None &&
# out_num should be 0. But ret_num is 2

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


class Custom_lopsided(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, a, b):
        ctx.stopped = [a.stop_gradient, b.stop_gradient]
        t1 = paddle.sin(a)
        out = t1 * b
        ctx.save_for_backward(a, b)
        return out

    @staticmethod
    def backward(ctx, g_0):
        a, b = ctx.saved_tensor()
        t1 = paddle.cos(a)
        t2 = g_0 * t1
        t3 = t2 * b
        t4 = paddle.sin(a)
        t5 = g_0 * t4
        return None if ctx.stopped[0] else t3, None if ctx.stopped[1] else t5

def lopsided(a, b):
    return Custom_lopsided.apply(a, b),


def program(x):
    t1, = lopsided(x, x)
    out = paddle.tanh(t1)
    return out,


program = static(program)


def run(x):
    x = leaf(paddle.to_tensor(x, 'float64'))
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x)
    seen['out'] = numpy(out)
    seen |= {'x afterwards': numpy(x)}
    seen['evidence'] = {'compiled': any(f.get_traced_count() for f in traces)}
    return seen


results = run(
    x=np.array([[1.0, 2.0], [3.0, 0.5], [1.5, 2.5], [0.25, 0.75]]),
)
