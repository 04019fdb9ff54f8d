# tinygrad 0.14.0: Wrong gradient in binary_cross_entropy_with_logits.
import numpy as np
from tinygrad import Context, Tensor

with Context(DEV='CPU', PARALLEL=0, CACHELEVEL=0):
    x = Tensor([9.0]).reshape(())
    target = Tensor([0.5]).reshape(())
    pos_weight = Tensor([3.0]).reshape(())
    x.binary_crossentropy_logits(target, pos_weight=pos_weight).backward()
    np.testing.assert_allclose(pos_weight.grad.numpy(), 6.1701e-05, rtol=1e-05, atol=0)
