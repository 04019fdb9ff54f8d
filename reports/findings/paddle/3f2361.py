# paddle 3.3.1: Wrong result in max_pool1d.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[[1.0]]])
pooled = F.max_pool1d(x, [2], [2], [1], ceil_mode=True)
out = pooled[:, :, :-1] + pooled.detach()[:, :, -1].sum()
np.testing.assert_allclose(out.numpy(), [[[1.0]]], rtol=1e-05)
