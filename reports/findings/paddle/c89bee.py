# paddle 3.3.1: ValueError in instance_norm.
import paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[[1.0, 2.0]]])
bias = paddle.to_tensor([2.0], stop_gradient=False)
F.instance_norm(x, bias=bias).backward()
