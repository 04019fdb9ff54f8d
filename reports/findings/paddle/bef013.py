# paddle 3.3.1: TypeError in behaviours/custom/none_gradient_of_a_live_input (compiled).
import paddle

paddle.set_device('cpu')
paddle.set_flags({'FLAGS_new_executor_serial_run': True})
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], stop_gradient=False)
y = paddle.to_tensor([[2.0, 3.0], [0.5, 1.5]], stop_gradient=False)

class Custom_one_sided(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x, y):
        out = x * y
        ctx.save_for_backward(y)
        return out

    @staticmethod
    def backward(ctx, g_0):
        y, = ctx.saved_tensor()
        return (g_0 * y, None)

@paddle.jit.to_static(full_graph=True, backend=None)
def f(x, y):
    return paddle.tanh(Custom_one_sided.apply(x, y)) + paddle.sin(y)

f(x, y)
