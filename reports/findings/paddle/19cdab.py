# paddle 3.3.1: Wrong gradient in normalize.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([1.0], stop_gradient=False)
F.normalize(x, 2.0, 0, 0.001).backward()
np.testing.assert_allclose(0.0 if x.grad is None else x.grad.numpy(), [0.0], rtol=0, atol=1e-05)
