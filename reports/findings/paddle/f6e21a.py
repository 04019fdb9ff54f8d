# paddle 3.3.1: Wrong result in log_softmax.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([-33.0, 33.0], dtype='float64')
np.testing.assert_allclose(F.log_softmax(x).numpy(), [-66.0, 0.0], rtol=1e-14, atol=1e-14)
