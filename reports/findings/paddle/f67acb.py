# paddle 3.3.1: Wrong shape or dtype in multiply, svdvals.
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([[[[1.0]]]], dtype='float64')
other = x * 2.0
out = paddle.linalg.svdvals(x)
assert tuple(out.shape) == (1, 1, 1)
