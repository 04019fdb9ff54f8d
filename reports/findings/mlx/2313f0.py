# mlx 0.32.5: Loss of precision in erf.
import numpy as np, mlx.core as mx

mx.set_default_device(mx.cpu)
x = mx.array(-0.011)
np.testing.assert_allclose(mx.erf(x), -0.01241167, rtol=2e-06, atol=0)
