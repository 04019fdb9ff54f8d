# paddle 3.3.1: Wrong gradient in behaviours/recompute/by_hand_with_weights (compiled).
import paddle, paddle.nn.functional as F

paddle.set_device('cpu')
paddle.set_flags({'FLAGS_new_executor_serial_run': True})
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], stop_gradient=False)
w = paddle.to_tensor([[2.0, 3.0], [0.5, 1.5]], stop_gradient=False)
b = paddle.to_tensor([3.0, 0.5], stop_gradient=False)

@paddle.jit.to_static(full_graph=True, backend=None)
def layer(x, w, b):
    return F.relu(F.linear(x, paddle.t(w), b))

class Custom_again(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x, w, b):
        out = layer(x, w, b)
        ctx.save_for_backward(x, w, b)
        return out

    @staticmethod
    def backward(ctx, g_0):
        x, w, b = ctx.saved_tensor()
        leaves = [t.detach().requires_grad_() for t in (x, w, b)]
        with paddle.enable_grad():
            t1, t2, t3 = paddle.grad(layer(*leaves), leaves, g_0, allow_unused=True)
        return (t1, t2, t3)

def f(x, w, b):
    return paddle.sin(Custom_again.apply(x, w, b))

f(x, w, b).backward()
assert x.grad is not None
