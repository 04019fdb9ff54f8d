# tinygrad 0.14.0: NaN or infinity in the gradient of multiply, sum, svd.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([[2000000000.0, 2.0], [3.0, 0.5]])
    u, s, vh = x.svd()
    (s * s * s).sum().backward()
    np.testing.assert_allclose(x.grad.numpy(), [[1.2e+19, 12000000000.0], [18000000000.0, 18.75]],
        rtol=1e-05, atol=100000000000000.0)
