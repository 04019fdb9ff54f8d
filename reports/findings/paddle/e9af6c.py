# paddle 3.3.1: Wrong result in hardshrink.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor(-0.5)
np.testing.assert_allclose(F.hardshrink(x).numpy(), 0.0, rtol=0, atol=1e-29)
