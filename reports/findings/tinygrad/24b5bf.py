# tinygrad 0.14.0: NaN or infinity in interpolate.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([[[[1.0]]]])
    out = x.interpolate((7, 1), 'linear', True)
    np.testing.assert_allclose(out.numpy(), [[[[1.0], [1.0], [1.0], [1.0], [1.0], [1.0], [1.0]]]],
        rtol=1e-05, atol=0)
