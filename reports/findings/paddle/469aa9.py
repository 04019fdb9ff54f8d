# paddle 3.3.1: ValueError in behaviours/tape/gradient_of_a_gradient (checkpointed).
import paddle
from functools import partial
from paddle.distributed.fleet.utils import recompute

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], dtype='float64', stop_gradient=False)
w = paddle.to_tensor([2.0, 3.0], dtype='float64', stop_gradient=False)

def f(x, w):
    return paddle.sin(x) * w

f = partial(recompute, f)
slope, = paddle.grad(f(x, w), x, create_graph=True)
