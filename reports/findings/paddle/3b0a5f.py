# paddle 3.3.1: Wrong gradient in softshrink.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor(0.0, dtype='float64', stop_gradient=False)
F.softshrink(x, 0.0).backward()
np.testing.assert_allclose(x.grad.numpy(), 1.0)
