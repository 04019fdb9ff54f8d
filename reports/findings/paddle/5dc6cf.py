# paddle 3.3.1: ValueError in masked_fill, at second order.
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor(1.0)
mask = paddle.to_tensor(False)
value = paddle.to_tensor(2.0, stop_gradient=False)
g_out = paddle.to_tensor(1.0, stop_gradient=False)
grad_value, = paddle.grad(paddle.masked_fill(x, mask, value), value, g_out, create_graph=True)
grad_value.backward()
