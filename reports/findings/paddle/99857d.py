# paddle 3.3.1: Wrong gradient in behaviours/recompute/custom_function_asks (compiled), compared
# with eager mode.
import numpy as np, paddle

paddle.set_device('cpu')
paddle.set_flags({'FLAGS_new_executor_serial_run': True})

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

def f(x, scale):
    return paddle.sin(Custom_scaled_square.apply(x, scale))

def gradient(f):
    x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], dtype='float64', stop_gradient=False)
    scale = paddle.to_tensor([[2.0, 3.0], [0.5, 1.5]], dtype='float64')
    f(x, scale).backward()
    return x.grad

actual = gradient(paddle.jit.to_static(f, full_graph=True, backend=None))
np.testing.assert_allclose(actual.numpy(), gradient(f).numpy())
