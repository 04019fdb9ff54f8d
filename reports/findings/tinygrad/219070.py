# tinygrad 0.14.0: Wrong gradient in batch_norm, at second order.
import numpy as np
from tinygrad import Context, Tensor, nn

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([[1.0], [2.0]], dtype='float64')
    g_out = Tensor([[1.0], [3.0]], dtype='float64')
    layer = nn.BatchNorm(1, 1e-05, False, False)
    first_grad_x, = layer(x).gradient(x, gradient=g_out)
    grad_x, = first_grad_x.sum().gradient(x)
    np.testing.assert_allclose(grad_x.numpy(), [[0.0], [0.0]], rtol=0, atol=1e-11)
