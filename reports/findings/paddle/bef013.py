# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:to_static, float32: forward raised TypeError: (InvalidType) Not support op
# type <<NULL TYPE>> in ConvertOpTypeToKernelType.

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


class Custom_one_sided(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x, y):
        ctx.stopped = [x.stop_gradient, y.stop_gradient]
        out = x * y
        ctx.save_for_backward(y)
        return out

    @staticmethod
    def backward(ctx, g_0):
        y, = ctx.saved_tensor()
        t1 = g_0 * y
        return None if ctx.stopped[0] else t1, None

def one_sided(x, y):
    return Custom_one_sided.apply(x, y),


def program(x, y):
    t1, = one_sided(x, y)
    t2 = paddle.tanh(t1)
    t3 = paddle.sin(y)
    out = t2 + t3
    return out,


program = static(program)


def run(x, y):
    x = leaf(paddle.to_tensor(x, 'float32'))
    y = leaf(paddle.to_tensor(y, 'float32'))
    seen = {}
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    out, = program(x, y)
    seen['out'] = numpy(out)
    seen |= {'x afterwards': numpy(x), 'y afterwards': numpy(y)}
    seen['evidence'] = {'compiled': any(f.get_traced_count() for f in traces)}
    return seen


results = run(
    x=np.array([[1.0, 2.0, 3.0, 0.5, 1.5], [2.5, 0.25, 0.75, 4.0, 5.0], [6.0, 7.0, 3.5, 0.125, 4.5], [5.5, 6.5, 1.0, 2.0, 3.0]], 'float32'),
    y=np.array([[2.0, 3.0, 0.5, 1.5, 2.5], [0.25, 0.75, 4.0, 5.0, 6.0], [7.0, 3.5, 0.125, 4.5, 5.5], [6.5, 1.0, 2.0, 3.0, 0.5]], 'float32'),
)
