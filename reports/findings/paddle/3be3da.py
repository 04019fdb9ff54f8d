# paddle 3.3.1: AssertionError in behaviours/recompute/output_is_none (checkpointed).
import paddle
from functools import partial
from paddle.distributed.fleet.utils import recompute

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], dtype='float64', stop_gradient=False)

def region(x):
    return (paddle.sin(x), None, x * x)

region = partial(recompute, region)

def f(x):
    first, _, last = region(x)
    return first * last

f(x).backward()
