# paddle 3.3.1: AssertionError in behaviours/recompute/output_is_repeated (checkpointed).
import paddle
from functools import partial
from paddle.distributed.fleet.utils import recompute

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], stop_gradient=False)

def f(x):
    y = paddle.sin(x) * x
    return (y, y)

f = partial(recompute, f)
first, second = f(x)
paddle.autograd.backward([first, second.clone()])
