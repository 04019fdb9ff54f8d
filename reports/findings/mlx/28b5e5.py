# mlx 0.32.5: Wrong gradient in logcumsumexp, in forward mode.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array([40000.0])
tangent_x = mx.array([-2.0])
f = lambda x: mx.logcumsumexp(x, -1)
df = lambda x: mx.jvp(f, (x,), (tangent_x,))[1][0]
np.testing.assert_allclose(df(x), [-2.0], rtol=1e-05, atol=0)
