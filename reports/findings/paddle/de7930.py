# paddle 3.3.1: Wrong gradient in cdist.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[-7.9e-09]], stop_gradient=False)
y = paddle.to_tensor([[-9.9e-09]], stop_gradient=False)
paddle.cdist(x, y).backward()
np.testing.assert_allclose(x.grad.numpy(), [[1.0]], rtol=1e-05)
