# paddle 3.3.1: Wrong gradient in any op (checkpointed).
import numpy as np, paddle
from functools import partial
from paddle.distributed.fleet.utils import recompute

paddle.set_device('cpu')
x = paddle.to_tensor(1.0, stop_gradient=False)

def f(x):
    t = paddle.exp(x)
    return t.multiply_(paddle.full([], 2.0, t.dtype))

f = partial(recompute, f, use_reentrant=False)
f(x).backward()
np.testing.assert_allclose(x.grad.numpy(), 5.43656, rtol=1e-05)
