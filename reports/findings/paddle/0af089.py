# paddle 3.3.1: Wrong gradient in any op, at second order (compiled).
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor(1.0, stop_gradient=False)
y = paddle.to_tensor(2.0, stop_gradient=False)
g_out = paddle.to_tensor(1.0, stop_gradient=False)

@paddle.jit.to_static(full_graph=True, backend=None)
def f(x, y):
    return x * y

grad_x, grad_y = paddle.grad(f(x, y), [x, y], g_out, create_graph=True)
paddle.autograd.backward([grad_x, grad_y])
assert x.grad is not None
