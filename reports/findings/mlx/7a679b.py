# mlx 0.32.5: Loss of precision in selu.
import numpy as np, mlx.core as mx, mlx.nn as nn

mx.set_default_device(mx.cpu)
x = mx.array(-1.0)
np.testing.assert_allclose(nn.selu(x), -1.11133074, rtol=2.6e-06, atol=0)
