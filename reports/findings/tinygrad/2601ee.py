# tinygrad 0.14.0: Wrong result in erf.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([6.5e-05], dtype='float64').reshape(())
    np.testing.assert_allclose(x.erf().numpy(), 7.3344646e-05)
