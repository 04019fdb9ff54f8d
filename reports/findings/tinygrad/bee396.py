# tinygrad 0.14.0: Loss of precision in acos.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([-0.3], dtype='float64').reshape(())
    np.testing.assert_allclose(x.acos().numpy(), 1.875488980810294, rtol=1e-14, atol=0)
