# paddle 3.3.1: Wrong shape or dtype in take, at second order.
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0], [2.0]], dtype='float64').transpose((1, 0)).contiguous().transpose((1,
    0))
indices = paddle.to_tensor([0])
out = x[:, indices]
assert tuple(out.shape) == (2, 1)
