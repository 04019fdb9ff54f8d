# tinygrad 0.14.0: NaN or infinity in binary_cross_entropy.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([1.0], dtype='float64').reshape(())
    target = Tensor([0.5], dtype='float64').reshape(())
    np.testing.assert_allclose(x.binary_crossentropy(target).numpy(), 50.0)
