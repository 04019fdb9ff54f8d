# tinygrad 0.14.0: Wrong result in atanh.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([-0.00086]).reshape(())
    np.testing.assert_allclose(x.atanh().numpy(), -0.00086, rtol=1e-05, atol=0)
