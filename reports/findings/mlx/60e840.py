# mlx 0.32.5: Wrong gradient in huber_loss.
import numpy as np, mlx.core as mx, mlx.nn as nn

mx.set_default_device(mx.cpu)
x = mx.array(0.0009)
target = mx.array(0.0012)
f = lambda x, target: nn.losses.huber_loss(x, target, delta=1.0, reduction='mean')
grad_x = mx.grad(f)(x, target)
np.testing.assert_allclose(grad_x, -0.0003, rtol=1e-05, atol=0)
