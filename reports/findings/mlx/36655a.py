# mlx 0.32.5: Wrong gradient in logaddexp.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array(1.0)
y = mx.array(-9.0)
f = mx.logaddexp
grad_y = mx.grad(f, 1)(x, y)
np.testing.assert_allclose(grad_y, 4.5398e-05, rtol=0.0001, atol=0)
