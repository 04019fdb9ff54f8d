# paddle 3.3.1: Wrong gradient in det.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[-1.0, 1.0], [-1.0, 1.0]], dtype='float64', stop_gradient=False)
paddle.linalg.det(x).backward()
np.testing.assert_allclose(x.grad.numpy(), [[1.0, 1.0], [-1.0, -1.0]])
