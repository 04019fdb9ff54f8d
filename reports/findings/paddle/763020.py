# paddle 3.3.1: Wrong gradient in behaviours/recompute/saved_tensor_changed_in_region
# (checkpointed).
import numpy as np, paddle
from functools import partial
from paddle.distributed.fleet.utils import recompute

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], stop_gradient=False)

def f(x):
    out = paddle.exp(x)
    return out.multiply_(paddle.full([], 2.0, out.dtype))

f = partial(recompute, f, use_reentrant=False)
try:
    y = f(x)
    y.backward()
except Exception:
    # To refuse is right too.
    raise SystemExit
np.testing.assert_allclose(x.grad.numpy(), [[5.43656, 14.7781], [40.171, 3.29744]], rtol=1e-05)
