# paddle 3.3.1: Wrong gradient in quantile.
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([1.0, 2.0], dtype='float64', stop_gradient=False)
q = paddle.to_tensor(0.5, dtype='float64', stop_gradient=False)
paddle.quantile(x, q).backward()
assert q.grad is not None
