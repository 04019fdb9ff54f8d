# paddle 3.3.1: Wrong result in group_norm.
import numpy as np, paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 2.0, 3.0, 9.0, 9.0, 8.91, 0.25, 0.75, 4.0]])
out = F.group_norm(x, 3)
np.testing.assert_allclose(out.numpy(), [[-1.2247, 0.0, 1.2247, 0.7052, 0.7052, -1.4103, -0.8521,
    -0.5514, 1.4035]], rtol=1e-05, atol=0.001)
