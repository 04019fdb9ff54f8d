# paddle 3.3.1: Wrong gradient in behaviours/custom/second_order_through_output (compiled), compared
# with eager mode.
import numpy as np, paddle

paddle.set_device('cpu')
paddle.set_flags({'FLAGS_new_executor_serial_run': True})

class Custom_my_exp(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        out = paddle.exp(x)
        ctx.save_for_backward(out)
        return out

    @staticmethod
    def backward(ctx, g_0):
        out, = ctx.saved_tensor()
        return g_0 * out

def f(x):
    return Custom_my_exp.apply(x)

def gradient(f):
    x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], stop_gradient=False)
    slope, = paddle.grad(f(x), x, create_graph=True)
    (slope * x).backward()
    return x.grad

actual = gradient(paddle.jit.to_static(f, full_graph=True, backend=None))
np.testing.assert_allclose(actual.numpy(), gradient(f).numpy(), rtol=1e-05)
