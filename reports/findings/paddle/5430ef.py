# paddle 3.3.1: Wrong result in interpolate.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[[-1.471, 0.4]]], dtype='float64')
out = F.interpolate(x, (7,), None, 'linear', False)
np.testing.assert_allclose(out.numpy(), [[[-1.471, -1.471, -1.07007143, -0.5355, -0.00092857143,
    0.4, 0.4]]])
