# tinygrad 0.14.0: Wrong gradient in atan.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([0.0]).reshape(())
    x.atan().backward()
    np.testing.assert_allclose(x.grad.numpy(), 1.0, rtol=1e-05, atol=0)
