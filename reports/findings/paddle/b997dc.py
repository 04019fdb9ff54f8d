# paddle 3.3.1: Crash in behaviours/tape/second_backward_retained (checkpointed).
import paddle
from functools import partial
from paddle.distributed.fleet.utils import recompute

paddle.set_device('cpu')
paddle.disable_signal_handler()
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], stop_gradient=False)
w = paddle.to_tensor([2.0, 3.0], stop_gradient=False)

def f(x, w):
    return paddle.sin(x) * w

f = partial(recompute, f)
y = f(x, w)
y.backward(retain_graph=True)
y.backward()
