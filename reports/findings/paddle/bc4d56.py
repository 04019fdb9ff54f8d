# paddle 3.3.1: Wrong gradient in binary_cross_entropy.
import paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor(1.0, stop_gradient=False)
target = paddle.to_tensor(0.5, stop_gradient=False)
F.binary_cross_entropy(x, target).backward()
assert target.grad is not None
