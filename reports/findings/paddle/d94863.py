# paddle 3.3.1: ValueError in behaviours/custom/same_tensor_twice (compiled).
import paddle

paddle.set_device('cpu')
paddle.set_flags({'FLAGS_new_executor_serial_run': True})
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], dtype='float64', stop_gradient=False)

class Custom_lopsided(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, a, b):
        out = paddle.sin(a) * b
        ctx.save_for_backward(a, b)
        return out

    @staticmethod
    def backward(ctx, g_0):
        a, b = ctx.saved_tensor()
        return (g_0 * paddle.cos(a) * b, g_0 * paddle.sin(a))

@paddle.jit.to_static(full_graph=True, backend=None)
def f(x):
    return paddle.tanh(Custom_lopsided.apply(x, x))

f(x)
