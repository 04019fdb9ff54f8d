# paddle 3.3.1: Loss of precision in the gradient of matrix_norm.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0]], dtype='float64', stop_gradient=False)
paddle.linalg.matrix_norm(x).backward()
np.testing.assert_allclose(x.grad.numpy(), [[1.0]], rtol=1e-14)
