# paddle 3.3.1: AssertionError in quantile.
import paddle

paddle.set_device('cpu')
x = paddle.to_tensor([1.0], dtype='float64', stop_gradient=False)
q = paddle.to_tensor([0.5], dtype='float64', stop_gradient=False)
paddle.quantile(x, q).backward(paddle.to_tensor([1.0], dtype='float64'))
