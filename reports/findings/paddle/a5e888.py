# paddle 3.3.1: ValueError in take.
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[1.0, 2.0]], dtype='float64').transpose((1, 0)).contiguous().transpose((1,
    0)).requires_grad_()
indices = paddle.to_tensor([-1, -1, 1])
x[:, indices]
