# paddle 3.3.1: NaN or infinity in the gradient of acosh.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 1.9e+19, 3.0], [1.5, 2.5, 4.0], [5.0, 6.0, 7.0]], stop_gradient=False)
paddle.acosh(x).backward()
np.testing.assert_allclose(x.grad.numpy()[0, 1], 0.0, rtol=0, atol=1e-07)
