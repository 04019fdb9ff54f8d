# paddle 3.3.1: Wrong gradient in matrix_exp.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[-1.0, -0.6], [3.0, 6.0]], stop_gradient=False)
paddle.linalg.matrix_exp(x).backward()
np.testing.assert_allclose(x.grad.numpy()[0, 1], 227.587, rtol=0.0002)
