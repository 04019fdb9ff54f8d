# mlx 0.32.5: Wrong gradient in cumprod, at second order.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([-4e-07, 2.0])
f = lambda x: mx.cumprod(x, -1)
grad_x = mx.grad(lambda x: mx.grad(lambda x: f(x).sum())(x).sum())(x)
np.testing.assert_allclose(grad_x, [1.0, 1.0], rtol=0.4, atol=0.3)
