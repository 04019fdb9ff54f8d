# mlx 0.32.5: NaN or infinity in the gradient of tanh, at second order.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array(-89.5)
f = mx.tanh
grad_x = mx.grad(mx.grad(f))(x)
np.testing.assert_allclose(grad_x, 0.0, rtol=0, atol=1e-05)
