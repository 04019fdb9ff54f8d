# mlx 0.32.5: Wrong gradient in celu.
import numpy as np, mlx.core as mx, mlx.nn as nn

mx.set_default_device(mx.cpu)
x = mx.array(0.0)
f = lambda x: nn.celu(x, 1.0)
grad_x = mx.grad(f)(x)
np.testing.assert_allclose(grad_x, 1.0, rtol=1e-05, atol=0)
