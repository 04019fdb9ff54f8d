# tinygrad 0.14.0: NaN or infinity in the gradient of normalize.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([0.0])
    x.normalize(2.0, 0, 1e-12).sum().backward()
    np.testing.assert_allclose(x.grad.numpy(), [1000000000000.0], rtol=1e-05, atol=0)
