# paddle 3.3.1: Wrong result in conv3d.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[[[[1.0]]]]])
weight = paddle.to_tensor([[[[[2.0], [3.0]]]]])
out = F.conv3d(x, weight, None, 1, 'same', (1, 2, 1))
np.testing.assert_allclose(out.numpy(), [[[[[0.0]]]]], rtol=0, atol=1e-29)
