# paddle 3.3.1: NaN or infinity in the gradient of celu.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor(89.0, stop_gradient=False)
F.celu(x).backward()
np.testing.assert_allclose(x.grad.numpy(), 1.0, rtol=1e-05)
