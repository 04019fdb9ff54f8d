# paddle 3.3.1: Wrong result in interpolate.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[[[1.0, 2.0]]]])
out = F.interpolate(x, None, (3.0, 0.6), 'bicubic', False)
np.testing.assert_allclose(out.numpy(), [[[[1.3148], [1.3148], [1.3148]]]], rtol=0.0001)
