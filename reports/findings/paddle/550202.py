# paddle 3.3.1: NaN or infinity in avg_pool2d.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[[[1.0]]]], dtype='float64')
pooled = F.avg_pool2d(x, [2, 2], [3, 3], [1, 0], ceil_mode=True, exclusive=False,
    divisor_override=None)
out = pooled[:, :, :-1, :] + pooled.detach()[:, :, -1].sum()
np.testing.assert_allclose(out.numpy(), [[[[0.5]]]])
