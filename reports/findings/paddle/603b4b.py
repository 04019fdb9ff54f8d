# Found by gradspec. This fails while the fault is there, and exits 0 once it is fixed.
#
# paddle 3.3.1, static:program, float64: it raised ValueError: (InvalidArgument) Type validation
# failed for the 0th input, got <<NULL TYPE>>.

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device("cpu")
paddle.disable_signal_handler()  # Its handler can turn a crash into a hang.
paddle.set_flags({"FLAGS_new_executor_serial_run": True})  # Its threads crash at random.


def distinct(outputs):
    # Paddle does not differentiate a list that holds one tensor twice.
    return [x.clone() if any(x is y for y in outputs[:n]) else x for n, x in enumerate(outputs)]


def placeholder(name, shape, dtype, stop_gradient):
    # NumPy has no bfloat16, so that is fed as float32.
    value = paddle.static.data(name, shape, dtype.replace("bfloat16", "float32"))
    value = value.astype(dtype) if dtype == "bfloat16" else value
    value.stop_gradient = stop_gradient
    return value


def backward(outputs, cotangents, inputs, gradients):
    pairs = [(out, g) for out, g in zip(outputs, cotangents) if not out.stop_gradient]
    if not pairs:
        return
    outputs, cotangents = map(list, zip(*pairs))
    found = differentiate(distinct(outputs), list(inputs.values()), cotangents)
    for name, gradient in zip(inputs, found):
        if gradient is not None:
            gradients[name] = gradient + gradients[name] if name in gradients else gradient


def differentiate(outputs, inputs, cotangents):
    block = paddle.static.default_main_program().global_block()
    before = len(block.ops)
    found = paddle.autograd.ir_backward.grad(outputs, inputs, cotangents, allow_unused=True)
    for op in block.ops[before:]:
        op.op_role = 1
    return found


def pylayer(methods, *inputs):
    ctx = paddle.jit.dy2static.py_layer.StaticPyLayerContext()
    is_stopped = all(x.stop_gradient for x in inputs)
    return paddle.static.nn.static_pylayer(
        lambda *values: methods.forward(ctx, *values),
        list(inputs),
        None if is_stopped else lambda *cotangents: methods.backward(ctx, *cotangents),
    )


facts = {}


def static(function, key, parameters, closed_over):
    def described(op, names):
        used = paddle.base.libpaddle.pir.get_used_external_value(op)
        tensors = [value for value in used if value.is_dense_tensor_type()]
        uses = [next((name for name, x in names if x.is_same(value)), None) for value in tensors]
        return {"results": op.num_results(), "uses": uses}

    def call(*inputs):
        block = paddle.static.default_main_program().global_block()
        before = len(block.ops)
        outputs = function(*inputs)
        names = [*zip(parameters, inputs), *closed_over.items()]
        nodes = [op for op in block.ops[before:] if op.name() == "pd_op.pylayer"]
        facts.setdefault(key, [described(op, names) for op in nodes])
        return outputs

    return call


def execute(build, feed):
    paddle.enable_static()
    try:
        if not programs:
            main = paddle.static.Program()
            with paddle.static.program_guard(main, paddle.static.Program()):
                programs.extend([main, build(main), paddle.static.Executor()])
        main, seen, executor = programs
        fetched = {key: x for key, x in seen.items() if isinstance(x, paddle.pir.Value)}
        arrays = executor.run(main, feed=feed, fetch_list=list(fetched.values()))
        return seen | dict(zip(fetched, arrays))
    finally:
        paddle.disable_static()


programs = []


class Custom_scaled_square(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x, scale):
        ctx.stopped = [x.stop_gradient, scale.stop_gradient]
        t1 = scale * x
        out = t1 * x
        ctx.save_for_backward(x, scale)
        return out

    @staticmethod
    def backward(ctx, g_0):
        x, scale = ctx.saved_tensor()
        t1 = 2.0 * scale
        t2 = t1 * x
        t3 = t2 * g_0
        t4 = x * x
        t5 = t4 * g_0
        return None if ctx.stopped[0] else t3 if not x.stop_gradient else None, None if ctx.stopped[1] else t5 if not scale.stop_gradient else None

def scaled_square(x, scale):
    return pylayer(Custom_scaled_square, x, scale),


def program(x, scale):
    t1, = scaled_square(x, scale)
    out = paddle.sin(t1)
    return out,


program = static(program, 'fact: the list of custom nodes in program', ('x', 'scale'), {})


def build(main_program):
    x = placeholder('x', [4, 5], 'float64', stop_gradient=False)
    scale = placeholder('scale', [4, 5], 'float64', stop_gradient=True)
    g_1 = placeholder('g_1', [4, 5], 'float64', stop_gradient=True)
    seen, accumulated = {}, {}
    out, = program(x, scale)
    backward([out], [g_1], {'x': x}, accumulated)
    seen['gradient of x'] = accumulated.get('x')
    seen['evidence'] = {'compiled': True}
    return seen | facts


def run(x, scale, g_1):
    paddle.set_grad_enabled(True)  # An error in an earlier backward leaves it off.
    return execute(build, {'x': x, 'scale': scale, 'g_1': g_1}) | {'x afterwards': x, 'scale afterwards': scale, 'g_1 afterwards': g_1}


results = run(
    x=np.array([[1.0, 2.0, 3.0, 0.5, 1.5], [2.5, 0.25, 0.75, 4.0, 5.0], [6.0, 7.0, 3.5, 0.125, 4.5], [5.5, 6.5, 1.0, 2.0, 3.0]]),
    scale=np.array([[2.0, 3.0, 0.5, 1.5, 2.5], [0.25, 0.75, 4.0, 5.0, 6.0], [7.0, 3.5, 0.125, 4.5, 5.5], [6.5, 1.0, 2.0, 3.0, 0.5]]),
    g_1=np.array([[1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0]]),
)
