# mlx 0.32.5: NaN or infinity in the gradient of cosine_similarity, at second order.
import numpy as np, mlx.core as mx, mlx.nn as nn

mx.set_default_device(mx.cpu)
x1 = mx.array([-2e-06])
x2 = mx.array([-2e-06])
g_first_grad_x1 = mx.array([1.0])
g_first_grad_x2 = mx.array([1.0])
f = lambda x1, x2: nn.losses.cosine_similarity_loss(x1, x2, 0, 0.0)
grad_x1 = mx.vjp(mx.grad(f, (0, 1)), [x1, x2], [g_first_grad_x1, g_first_grad_x2])[1][0]
np.testing.assert_allclose(grad_x1, [0.0], rtol=0, atol=10000000.0)
