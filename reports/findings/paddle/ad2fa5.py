# paddle 3.3.1: Wrong result in cross_entropy.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 66.5]])
target = paddle.to_tensor([0])
np.testing.assert_allclose(F.cross_entropy(x, target, None, 2).numpy(), 65.5, rtol=1e-05)
