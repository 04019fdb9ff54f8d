# paddle 3.3.1: NaN or infinity in the gradient of silu.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor(-84.5, stop_gradient=False)
F.silu(x).backward()
np.testing.assert_allclose(x.grad.numpy(), 0.0, rtol=0, atol=1e-29)
