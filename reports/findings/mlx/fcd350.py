# mlx 0.32.5: NaN or infinity in the gradient of smooth_l1_loss.
import numpy as np, mlx.core as mx, mlx.nn as nn

mx.set_default_device(mx.cpu)
x = mx.array(1.0)
target = mx.array(2.0)
f = lambda x, target: nn.losses.smooth_l1_loss(x, target, beta=0.0, reduction='mean')
grad_x = mx.grad(f)(x, target)
np.testing.assert_allclose(grad_x, -1.0, rtol=1e-05, atol=0)
