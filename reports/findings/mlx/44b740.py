# mlx 0.32.5: NaN or infinity in the gradient of selu.
import numpy as np, mlx.core as mx, mlx.nn as nn

mx.set_default_device(mx.cpu)
x = mx.array(88.5)
f = nn.selu
grad_x = mx.grad(f)(x)
np.testing.assert_allclose(grad_x, 1.0507, rtol=1e-05, atol=0)
