# paddle 3.3.1: Loss of precision in the gradient of normalize.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([1.0, 2.0], dtype='float64', stop_gradient=False)
F.normalize(x, 2.0, -1).backward()
np.testing.assert_allclose(x.grad.numpy(), [0.17888543819998, -0.089442719099992], rtol=1e-13)
