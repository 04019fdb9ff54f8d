# tinygrad 0.14.0: Loss of precision in rms_norm.
import numpy as np
from tinygrad import Context, Tensor, nn

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([1.0], dtype='float64')
    layer = nn.RMSNorm(1, 1e-05, False)
    np.testing.assert_allclose(layer(x).numpy(), [0.9999950000375], rtol=1e-14, atol=0)
