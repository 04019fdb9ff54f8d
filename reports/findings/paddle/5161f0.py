# paddle 3.3.1: Wrong gradient in lerp.
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor(1.0, stop_gradient=False)
y = paddle.to_tensor(2.0, stop_gradient=False)
weight = paddle.to_tensor(3.0, stop_gradient=False)
paddle.lerp(x, y, weight).backward()
assert weight.grad is not None
