# paddle 3.3.1: Wrong gradient in unfold.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([1.0, 2.0, 3.0], stop_gradient=False)
paddle.seed(0)
paddle.unfold(x, 0, 2, 1).backward()
np.testing.assert_allclose(x.grad.numpy(), [1.0, 2.0, 1.0], rtol=1e-05)
