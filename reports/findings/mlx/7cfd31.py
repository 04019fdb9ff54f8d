# mlx 0.32.5: Wrong gradient in acosh.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array(1.9e+19)
f = mx.acosh
grad_x = mx.grad(f)(x)
np.testing.assert_allclose(grad_x, 5.263e-20, rtol=0.7, atol=0)
