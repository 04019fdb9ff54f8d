# paddle 3.3.1: ValueError in behaviours/recompute/output_is_input (checkpointed).
import paddle
from functools import partial
from paddle.distributed.fleet.utils import recompute

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], stop_gradient=False)
skip = paddle.to_tensor([[2.0, 3.0], [0.5, 1.5]], stop_gradient=False)

def region(x, skip):
    return (paddle.tanh(x) * skip, skip)

region = partial(recompute, region)

def f(x, skip):
    y, passed = region(x, skip)
    return y + paddle.sin(passed)

f(x, skip)
