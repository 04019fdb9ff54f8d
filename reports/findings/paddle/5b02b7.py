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


traces = []  # The functions that to_static has returned.


def leaf(tensor):
    tensor.stop_gradient = False
    return tensor


def numpy(tensor):
    return None if tensor is None else np.array(tensor.numpy())


def distinct(outputs):
    # Paddle does not differentiate a list that holds one tensor twice.
    return [x.clone() if any(x is y for y in outputs[:n]) else x for n, x in enumerate(outputs)]


def to_static(function):
    return paddle.jit.to_static(function, full_graph=True, backend=None)


def static(function):
    traces.append(to_static(function))
    return traces[-1]


def differentiate(outputs, inputs, cotangents):
    block = paddle.static.default_main_program().global_block()
    before = len(block.ops)
    found = paddle.autograd.ir_backward.grad(outputs, inputs, cotangents, allow_unused=True)
    for op in block.ops[before:]:
        op.op_role = 1
    return found


def backward(outputs, cotangents, inputs, gradients):
    pairs = [(out, g) for out, g in zip(outputs, cotangents, strict=True) if not out.stop_gradient]
    if not pairs:
        return
    outputs, cotangents = map(list, zip(*pairs, strict=True))
    found = differentiate(distinct(outputs), list(inputs.values()), cotangents)
    for name, gradient in zip(inputs, found, strict=False):
        if gradient is not None:
            gradients[name] = gradient + gradients[name] if name in gradients else gradient


def run(a, b, c, offset):
    a = leaf(paddle.to_tensor(a, 'float64'))
    b = leaf(paddle.to_tensor(b, 'float64'))
    c = leaf(paddle.to_tensor(c, 'float64'))
    offset = paddle.nn.Parameter(paddle.to_tensor(offset, 'float64'), requires_grad=False)
    observed = {}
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
    out, = program(a, b, c)  # forward pass
    observed['out'] = numpy(out)
    observed |= {'a afterwards': numpy(a), 'b afterwards': numpy(b), 'c afterwards': numpy(c), 'offset afterwards': numpy(offset)}
    observed['evidence'] = {'compiled': any(_.get_traced_count() for _ in traces)}
    return observed


results = run(
    a=np.array([[1.0, 2.0], [3.0, 0.5]]),
    b=np.array([[2.0, 3.0], [0.5, 1.5]]),
    c=np.array([[3.0, 0.5], [1.5, 2.5]]),
    offset=np.array([[0.5, 1.5], [2.5, 0.25]]),
)
