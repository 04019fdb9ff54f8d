# tinygrad 0.14.0: Wrong result in tanh.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([-4e-12], dtype='float64').reshape(())
    np.testing.assert_allclose(x.tanh().numpy(), -4e-12)
