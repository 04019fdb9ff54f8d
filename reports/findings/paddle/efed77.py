# paddle 3.3.1: Wrong gradient in sinc, at second order.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor(0.0, dtype='float64', stop_gradient=False)
g_out = paddle.to_tensor(1.0, dtype='float64', stop_gradient=False)
grad_x, = paddle.grad(paddle.sinc(x), x, g_out, create_graph=True)
grad_x.backward()
np.testing.assert_allclose(x.grad.numpy(), -3.2898681)
