# paddle 3.3.1: ValueError in behaviours/recompute/custom_function_asks (compiled).
import numpy as np, paddle
from functools import partial

paddle.set_device('cpu')
paddle.set_flags({'FLAGS_new_executor_serial_run': True})
paddle.enable_static()
x = paddle.static.data('x', [2, 2], 'float64')
x.stop_gradient = False
scale = paddle.static.data('scale', [2, 2], 'float64')

class Custom_scaled_square(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x, scale):
        ctx.stopped1 = scale.stop_gradient
        out = scale * x * x
        ctx.save_for_backward(x, scale)
        return out

    @staticmethod
    def backward(ctx, g_0):
        x, scale = ctx.saved_tensor()
        t3 = 2.0 * scale * x * g_0
        t5 = x * x * g_0
        return (t3 if not x.stop_gradient else None, None if ctx.stopped1 else t5
            if not scale.stop_gradient else None)

def scaled_square(x, scale):
    ctx = paddle.jit.dy2static.py_layer.StaticPyLayerContext()
    return paddle.static.nn.static_pylayer(partial(Custom_scaled_square.forward, ctx), [x, scale],
        partial(Custom_scaled_square.backward, ctx))

def f(x, scale):
    return paddle.sin(scaled_square(x, scale))

grad_x, = paddle.static.gradients(f(x, scale), x)
feed = {'x': np.array([[1.0, 2.0], [3.0, 0.5]], 'float64'), 'scale': np.array([[2.0, 3.0],
    [0.5, 1.5]], 'float64')}
paddle.static.Executor().run(feed=feed, fetch_list=[v for v in [grad_x] if v is not None])
