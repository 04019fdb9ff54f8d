# tinygrad 0.14.0: Loss of precision in asinh.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([-7.311871572674633], dtype='float64').reshape(())
    np.testing.assert_allclose(x.asinh().numpy(), -2.687290079014139, rtol=2.1e-15, atol=0)
