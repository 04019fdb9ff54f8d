# paddle 3.3.1: Loss of precision in the gradient of cdist.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0]], dtype='float64', stop_gradient=False)
y = paddle.to_tensor([[2.0]], dtype='float64')
paddle.cdist(x, y).backward()
np.testing.assert_allclose(x.grad.numpy(), [[-1.0]], rtol=1e-14)
