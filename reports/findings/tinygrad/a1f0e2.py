# tinygrad 0.14.0: Wrong gradient in sin.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([2200000.0], dtype='float64').reshape(())
    x.sin().backward()
    np.testing.assert_allclose(x.grad.numpy(), 0.7062273)
