# tinygrad 0.14.0: Loss of precision in sin.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([-30.8], dtype='float64').reshape(())
    np.testing.assert_allclose(x.sin().numpy(), 0.57771504444573, rtol=1e-13, atol=0)
