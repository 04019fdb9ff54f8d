# paddle 3.3.1: NaN or infinity in the gradient of elu, at second order.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor(89.0, stop_gradient=False)
g_out = paddle.to_tensor(1.0, stop_gradient=False)
grad_x, = paddle.grad(F.elu(x), x, g_out, create_graph=True)
grad_x.backward()
np.testing.assert_allclose(0.0 if x.grad is None else x.grad.numpy(), 0.0, rtol=0, atol=0.001)
