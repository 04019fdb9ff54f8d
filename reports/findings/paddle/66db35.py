# paddle 3.3.1: NaN or infinity in the gradient of exp2, multiply, subtract (checkpointed).
import numpy as np, paddle
from functools import partial
from paddle.distributed.fleet.utils import recompute

paddle.set_device('cpu')
minus_x = paddle.to_tensor(-64.0, stop_gradient=False)

def f(minus_x):
    x = 0.0 - minus_x
    return (paddle.pow(paddle.full_like(x, 2), x), x.multiply_(paddle.full([], 2.0, x.dtype)))

f = partial(recompute, f, use_reentrant=False)
out, updated = f(minus_x)
out.backward()
np.testing.assert_allclose(minus_x.grad.numpy(), -1.27863e+19, rtol=0.0001)
