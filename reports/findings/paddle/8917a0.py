# paddle 3.3.1: Wrong shape or dtype in matmul, at second order.
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([1.0], dtype='float64', stop_gradient=False)
y = paddle.to_tensor([2.0], dtype='float64', stop_gradient=False)
g_out = paddle.to_tensor(1.0, dtype='float64', stop_gradient=False)
grad_x, grad_y = paddle.grad(paddle.matmul(x, y), [x, y], g_out, create_graph=True)
paddle.autograd.backward([grad_x, grad_y])
assert tuple(g_out.grad.shape) == ()
