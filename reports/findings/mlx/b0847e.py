# mlx 0.32.5: Wrong gradient in logcumsumexp.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([-20000000.0])
g_out = mx.array([0.3])
f = lambda x: mx.logcumsumexp(x, -1)
grad_x = mx.vjp(f, [x], [g_out])[1][0]
np.testing.assert_allclose(grad_x, [0.3], rtol=0.54, atol=0)
