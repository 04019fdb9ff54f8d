# paddle 3.3.1: NaN or infinity in hypot.
import numpy as np, paddle

paddle.set_device('cpu')
x = paddle.to_tensor(-1.9e+19)
out = paddle.hypot(x, paddle.full([], 3.7, 'float32'))
np.testing.assert_allclose(out.numpy(), 1.9e+19, rtol=1e-05)
