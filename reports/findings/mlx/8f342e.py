# mlx 0.32.5: NaN or infinity in the gradient of divide.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array(8e-09)
y = mx.array(2e-23)
f = lambda y: x / y
grad_y = mx.grad(f)(y)
np.testing.assert_allclose(grad_y, -2e+37, rtol=1, atol=0)
