# mlx 0.32.5: NaN or infinity in the gradient of logsumexp.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array(float('-inf'))
f = lambda x: mx.logsumexp(x, None)
grad_x = mx.grad(f)(x)
np.testing.assert_allclose(grad_x, 1.0, rtol=0.01, atol=0)
