# paddle 3.3.1: Loss of precision in smooth_l1_loss.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor(1.0, dtype='float64')
target = paddle.to_tensor(2.0, dtype='float64')
out = F.smooth_l1_loss(x, target, 'mean', 0.3, is_huber=False)
np.testing.assert_allclose(out.numpy(), 0.85, rtol=1e-14)
