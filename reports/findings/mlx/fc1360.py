# mlx 0.32.5: Wrong gradient in softsign.
import numpy as np, mlx.core as mx, mlx.nn as nn

mx.set_default_device(mx.cpu)
x = mx.array(1.9e+19)
f = nn.softsign
grad_x = mx.grad(f)(x)
np.testing.assert_allclose(grad_x, 0.0, rtol=0, atol=1e-24)
