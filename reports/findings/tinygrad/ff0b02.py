# tinygrad 0.14.0: Wrong result in asinh.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([-230.0]).reshape(())
    np.testing.assert_allclose(x.asinh().numpy(), -6.13123, rtol=1e-05, atol=0)
