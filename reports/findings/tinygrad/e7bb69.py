# tinygrad 0.14.0: Loss of precision in gelu.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([1.0], dtype='float64').reshape(())
    np.testing.assert_allclose(x.gelu('none').numpy(), 0.841344746068543, rtol=1e-14, atol=0)
