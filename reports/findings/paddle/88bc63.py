# paddle 3.3.1: Loss of precision in hardsigmoid.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor(1.0, dtype='float64')
np.testing.assert_allclose(F.hardsigmoid(x, 1 / 6, 0.5).numpy(), 0.666666666666667, rtol=1e-14)
