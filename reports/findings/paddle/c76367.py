# paddle 3.3.1: NaN or infinity in matrix_norm.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[1.9e+19]])
np.testing.assert_allclose(paddle.linalg.matrix_norm(x).numpy(), 1.9e+19, rtol=1e-05)
