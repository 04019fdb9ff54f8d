# paddle 3.3.1: Wrong gradient in behaviours/tape/hook_order (checkpointed), compared with eager
# mode.
import numpy as np, paddle
from functools import partial
from paddle.distributed.fleet.utils import recompute

paddle.set_device('cpu')

def f(x, w):
    return paddle.sin(x) * w

def double(gradient_):
    return gradient_ * 2.0

def gradient(f):
    x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], dtype='float64', stop_gradient=False)
    w = paddle.to_tensor([2.0, 3.0], dtype='float64', stop_gradient=False)
    y = f(x, w)
    handle = y.register_hook(double)
    y.backward()
    return x.grad

actual = gradient(partial(recompute, f))
np.testing.assert_allclose(actual.numpy(), gradient(f).numpy())
