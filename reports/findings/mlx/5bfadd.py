# mlx 0.32.5: NaN or infinity in the gradient of matrix_norm.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([[-2e-23]])
f = lambda x: mx.linalg.norm(x, 'fro', (-2, -1))
grad_x = mx.grad(f)(x)
np.testing.assert_allclose(grad_x, [[-1.0]], rtol=1, atol=0)
