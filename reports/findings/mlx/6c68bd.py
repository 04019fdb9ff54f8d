# mlx 0.32.5: Wrong result in instance_norm.
import numpy as np, mlx.core as mx, mlx.nn as nn

mx.set_default_device(mx.cpu)
x = mx.array([[[1.0, 3e+19]]])
out = mx.moveaxis(nn.InstanceNorm(1, eps=1e-05, affine=False)(mx.moveaxis(x, 1, -1)), -1, 1)
np.testing.assert_allclose(out, [[[-1.0, 1.0]]], rtol=0.7, atol=0)
