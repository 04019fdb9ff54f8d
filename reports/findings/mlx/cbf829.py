# mlx 0.32.5: Wrong result in cosine_similarity.
import numpy as np, mlx.core as mx, mlx.nn as nn

mx.set_default_device(mx.cpu)
x1 = mx.array([1.0])
x2 = mx.array([-1.9e+19])
out = nn.losses.cosine_similarity_loss(x1, x2, 0, 1e-08)
np.testing.assert_allclose(out, -1.0, rtol=0.7, atol=0)
