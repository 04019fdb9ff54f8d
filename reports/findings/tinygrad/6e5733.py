# tinygrad 0.14.0: NaN or infinity in the gradient of multiply, sum, svd.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([[1.0, 2.0], [0.0, 0.0]])
    u, s, vh = x.svd()
    (s * s).sum().backward()
    np.testing.assert_allclose(x.grad.numpy(), [[2.0, 4.0], [0.0, 0.0]], rtol=1e-05, atol=0.0001)
