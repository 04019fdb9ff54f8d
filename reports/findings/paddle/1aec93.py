# paddle 3.3.1: Wrong gradient in batch_norm.
import paddle, paddle.nn.functional as F

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0], [2.0]], stop_gradient=False)
bias = paddle.to_tensor([2.0], stop_gradient=False)
out = F.batch_norm(x, paddle.zeros([1], x.dtype), paddle.ones([1], x.dtype), None, bias,
    training=True)
out.backward()
assert bias.grad is not None
