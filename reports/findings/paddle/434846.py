# paddle 3.3.1: NaN or infinity in the gradient of prod.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor(0.0, stop_gradient=False)
paddle.prod(x).backward()
np.testing.assert_allclose(x.grad.numpy(), 1.0, rtol=1e-05)
