# paddle 3.3.1: Wrong gradient in kl_div.
import paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor(1.0, stop_gradient=False)
target = paddle.to_tensor(2.0, stop_gradient=False)
F.kl_div(x, target).backward()
assert target.grad is not None
