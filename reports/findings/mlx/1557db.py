# mlx 0.32.5: NaN or infinity in the gradient of cumprod, at second order.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([0.0])
f = lambda x: mx.cumprod(x, -1)
grad_x = mx.grad(lambda x: mx.grad(lambda x: f(x).sum())(x).sum())(x)
np.testing.assert_allclose(grad_x, [0.0], rtol=0, atol=1e-29)
