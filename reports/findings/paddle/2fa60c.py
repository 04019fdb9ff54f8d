# paddle 3.3.1: Wrong gradient in behaviours/custom/gradient_reversal.
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], stop_gradient=False)

class Custom_reverse(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        ctx.mark_not_inplace(x)
        return x

    @staticmethod
    def backward(ctx, g_0):
        return -0.5 * g_0

def f(x):
    return paddle.sin(Custom_reverse.apply(paddle.tanh(x)))

f(x).backward()
assert x.grad is not None
