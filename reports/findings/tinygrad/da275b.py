# tinygrad 0.14.0: Wrong gradient in multiply, svd.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([[[1.0, 2.0], [3.0, 0.5]], [[0.1875, -0.2929], [-0.34569266, -2.3]]])
    g_t5 = Tensor([[1.0, 1.0], [2.0, 1.5]])
    u, s, vh = x.svd()
    (s * s * s).backward(g_t5)
    np.testing.assert_allclose(x.grad.numpy(), [[[13.433, 13.7315], [28.806, 9.1792]],
        [[-0.28189, -3.7082], [-4.5236, -32.347]]], rtol=0.0001, atol=1e-05)
