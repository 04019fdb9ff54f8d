# paddle 3.3.1: Wrong gradient in masked_fill.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor(1.0, stop_gradient=False)
mask = paddle.to_tensor(True)
value = paddle.to_tensor(2.0, stop_gradient=False)
paddle.masked_fill(x, mask, value).backward()
np.testing.assert_allclose(value.grad.numpy(), 1.0, rtol=1e-05)
