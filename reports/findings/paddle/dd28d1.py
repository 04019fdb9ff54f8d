# paddle 3.3.1: Wrong gradient in digamma.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor(-7.6, stop_gradient=False)
paddle.digamma(x).backward()
np.testing.assert_allclose(x.grad.numpy(), 10.7883, rtol=0.0001)
