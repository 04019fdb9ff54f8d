# mlx 0.32.5: NaN or infinity in the gradient of tanh, at second order in forward mode.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array(-45.0)
tangent_x = mx.array(1.0)
tangent2_x = mx.array(1.0)
f = mx.tanh
df = lambda x: mx.jvp(f, (x,), (tangent_x,))[1][0]
ddf = lambda x: mx.jvp(df, (x,), (tangent2_x,))[1][0]
np.testing.assert_allclose(ddf(x), 0.0, rtol=0, atol=1e-05)
