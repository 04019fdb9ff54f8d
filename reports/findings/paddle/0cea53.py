# paddle 3.3.1: Loss of precision in erfinv.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor(0.001, dtype='float64')
np.testing.assert_allclose(paddle.erfinv(x).numpy(), 0.000886227157466552, rtol=1e-14)
