# tinygrad 0.14.0: Wrong result in atan.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([-2200.0]).reshape(())
    np.testing.assert_allclose(x.atan().numpy(), -1.57034, rtol=1e-05, atol=0)
