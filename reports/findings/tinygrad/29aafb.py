# tinygrad 0.14.0: Wrong result in cross_entropy.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([[1.0, 2.0], [3.0, 0.5]], dtype='float64')
    target = Tensor([0, -1], dtype='int64')
    out = x.sparse_categorical_crossentropy(target, ignore_index=-1)
    np.testing.assert_allclose(out.numpy(), 1.3132617)
