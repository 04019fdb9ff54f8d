# paddle 3.3.1: Wrong gradient in instance_norm.
import paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[[1.0, 2.0]]], stop_gradient=False)
weight = paddle.to_tensor([2.0], stop_gradient=False)
g_out = paddle.to_tensor([[[1.0, 0.5]]])
F.instance_norm(x, weight=weight).backward(g_out)
assert weight.grad is not None
