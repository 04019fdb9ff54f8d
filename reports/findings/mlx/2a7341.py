# mlx 0.32.5: Wrong gradient in huber_loss, at second order.
import numpy as np, mlx.core as mx, mlx.nn as nn

mx.set_default_device(mx.cpu)
x = mx.array(0.0)
target = mx.array(0.0)
g_first_grad_x = mx.array(1.0)
g_first_grad_target = mx.array(-1.5)
f = lambda x, target: nn.losses.huber_loss(x, target, delta=1.0, reduction='mean')
grad_x = mx.vjp(mx.grad(f, (0, 1)), [x, target], [g_first_grad_x, g_first_grad_target])[1][0]
np.testing.assert_allclose(grad_x, 2.5, rtol=1e-05, atol=0)
