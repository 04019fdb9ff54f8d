# tinygrad 0.14.0: Wrong result in asin.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([0.0009]).reshape(())
    np.testing.assert_allclose(x.asin().numpy(), 0.0009, rtol=1e-05, atol=0)
