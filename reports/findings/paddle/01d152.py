# paddle 3.3.1: Wrong gradient in nll_loss.
import paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 2.0], [3.0, 0.5]], stop_gradient=False)
target = paddle.to_tensor([1, 0])
weight = paddle.to_tensor([2.0, 3.0], stop_gradient=False)
F.nll_loss(x, target, weight).backward()
assert weight.grad is not None
