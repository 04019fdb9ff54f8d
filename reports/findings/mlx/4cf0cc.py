# mlx 0.32.5: NaN or infinity in the gradient of cosine_similarity.
import numpy as np, mlx.core as mx, mlx.nn as nn

mx.set_default_device(mx.cpu)
x1 = mx.array([1.0])
x2 = mx.array([0.0])
f = lambda x2: nn.losses.cosine_similarity_loss(x1, x2, 0, 1e-08)
grad_x2 = mx.grad(f)(x2)
np.testing.assert_allclose(grad_x2, [100000000.0], rtol=1e-05, atol=0)
